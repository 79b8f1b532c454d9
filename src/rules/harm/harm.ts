import { convertHarm, convertHealing } from "../crossing/convert.ts";
import type { Style } from "../crossing/styles.ts";
import { inflict, lift } from "../effects/lasting.ts";
import type { Subject } from "../model/subject.ts";
import type { Steps } from "../pipeline/needs.ts";
import type { Script } from "../pipeline/script.ts";
import { hidden, t, who } from "../text.ts";
import { counterHarm } from "./counters.ts";
import { harmD6 } from "./d6.ts";
import { type DamageType, isEnergy } from "./damage-types.ts";
import { harmGurps } from "./gurps.ts";
import { WOUND } from "./wounds.ts";

export interface Blow {
  target: string;
  /** Before armour, in the attacker's style. */
  amount: number;
  style: Style;
  type: DamageType;
  /** Armour is divided by this; 0 ignores it. */
  divisor?: number;
}

function harmD20(card: Script, { uuid, pools: { hp } }: Subject, points: number, armour: number): number {
  const taken = Math.max(0, points - armour);
  if (armour)
    card.say(t("harm.armour", { damage: points, armour: hidden(uuid, armour), taken: hidden(uuid, taken) }));
  if (!hp) return 0;
  card.adjust(hp, -Math.min(taken, Math.max(0, hp.value)), { damage: true });
  if (hp.value > 0 && hp.value <= taken) inflict(card, uuid, "unconscious", { flags: { tag: "harm" } });
  return taken;
}

/** Deals damage to anyone, on their own track, once they or the GM allow it. Gives the points that they lost. */
export function* harm(card: Script, { target, style, type, divisor = 1, ...blow }: Blow): Steps<number> {
  const label = t("dial.damage", { name: who(target) });
  const ruled = card.dial({ key: "damage", label, value: Math.max(0, blow.amount), min: 0, look: "damage" });
  if (!(yield* card.consent(target))) return 0;
  const amount = yield* card.hookDamage({ key: "damage", target, amount: ruled, type, style });
  const aimedAt = card.look("victim", target);
  if (!aimedAt) return 0;

  const track = type === "stun" ? "d6" : aimedAt.style;
  const damage = convertHarm(amount, style, track);
  card.say(t("harm.takes", { name: who(target), amount, type: t(`damage.${type}`) }));
  if ((style === "d6") !== (track === "d6"))
    card.say(t(track === "d6" ? "crossing.toTotal" : "crossing.toPoints", { amount, damage }));
  if (damage <= 0) return 0;
  if (isEnergy(type) && (yield* counterHarm(card, aimedAt, "energy", damage))) return 0;
  // Other blows may have landed while the card waited for a counter.
  const victim = aimedAt.counters.length ? card.look("struck", target) : aimedAt;
  if (!victim) return 0;

  const armour = divisor ? Math.floor(victim.armour / divisor) : 0;
  if (track === "gurps") return yield* harmGurps(card, victim, damage, armour, type);
  if (track === "d20") return harmD20(card, victim, damage, style === "d20" ? 0 : armour);
  return yield* harmD6(card, victim, damage, victim.style === "d6" ? armour : 0, type === "stun");
}

/** Heals points, or wound levels if the healer's style is D6. The dead stay dead. */
export function heal(card: Script, patient: Subject, amount: number, style: Style): void {
  const {
    uuid,
    pools: { hp, wounds },
  } = patient;
  if (patient.statuses.includes("dead")) return card.say(t("harm.beyondHealing", { name: who(uuid) }));
  const healed = convertHealing(amount, style, patient.style);
  if ((style === "d6") !== (patient.style === "d6"))
    card.say(t(wounds ? "crossing.healWounds" : "crossing.healPoints", { amount, healed }));
  if (wounds) card.adjust(wounds, -Math.min(healed, wounds.value));
  else if (hp) card.adjust(hp, Math.min(healed, Math.max(0, (hp.max ?? Infinity) - hp.value)));
  const awake = wounds ? wounds.value - healed < WOUND.incapacitated : hp && hp.value + healed > 0;
  if (awake) lift(card, uuid, ({ tag }) => tag === "harm");
}
