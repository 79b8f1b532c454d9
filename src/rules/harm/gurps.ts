import * as v from "valibot";
import { check3d6 } from "../dice/checks.ts";
import { durationOf, inflict } from "../effects/lasting.ts";
import { icon } from "../icon.ts";
import type { Subject } from "../model/subject.ts";
import type { Steps } from "../pipeline/needs.ts";
import type { Script } from "../pipeline/script.ts";
import { hidden, t, who } from "../text.ts";
import { type DamageType, WOUNDING } from "./damage-types.ts";

const MAX_SHOCK = 4;

function injuryOf(damage: number, dr: number, type: DamageType): number {
  return damage > dr ? Math.max(1, Math.floor((damage - dr) * (WOUNDING[type] ?? 1))) : 0;
}

const shockOf = (injury: number, maxHp: number): number =>
  Math.min(MAX_SHOCK, Math.floor(injury / Math.max(1, Math.floor(maxHp / 10))));

/** An HT roll to stay conscious, stay standing or live. */
export function* rollHT(card: Script, { uuid, defences }: Subject, reason: string): Steps<boolean> {
  const label = t(`harm.roll.${reason.replace(/\d+$/, "")}`, { name: who(uuid) });
  return (yield* check3d6(card, { key: reason, actor: uuid, label, level: defences.body, private: true }))
    .success;
}

/** The rolls to live and stay conscious after losing `lost` HP. `victim` is as it stands after the loss. */
export function* hpThresholds(card: Script, victim: Subject, lost: number): Steps<boolean> {
  const {
    uuid,
    pools: { hp },
    statuses,
  } = victim;
  if (statuses.includes("dead") || card.gave(uuid, ["dead"])) return false;
  if (!hp?.max || hp.value > 0) return true;
  let alive = hp.value > -5 * hp.max;
  for (let times = 1; alive && times <= 4; times++) {
    const limit = -times * hp.max;
    if (hp.value <= limit && hp.value + lost > limit) alive = yield* rollHT(card, victim, `death${times}`);
  }
  if (!alive) {
    inflict(card, uuid, "dead", { flags: { tag: "harm" } });
    return false;
  }
  if (statuses.includes("unconscious") || card.gave(uuid, ["unconscious"])) return false;
  // In combat the roll to stay conscious comes at the start of each turn instead.
  if (card.clock.combat || (yield* rollHT(card, victim, "conscious"))) return true;
  inflict(card, uuid, "unconscious", { flags: { tag: "harm" } });
  return false;
}

function shock(card: Script, actor: string, points: number): void {
  const suffered = card.read("shock", v.number(), (world) =>
    (world.actor(actor)?.effects ?? []).reduce(
      (total, { tag, bonuses }) => total - (tag === "shock" ? (bonuses.rolls ?? 0) : 0),
      0,
    ),
  );
  const added = Math.min(points, MAX_SHOCK - suffered);
  // Shock is for the next turn, and outside combat there is none to spoil.
  if (added <= 0 || !card.clock.combat) return;
  card.addEffect(actor, {
    name: t("harm.shock"),
    img: icon("internal-injury"),
    bonuses: { rolls: -added },
    duration: durationOf(1, "gurps", card.clock),
    flags: { tag: "shock" },
  });
}

export function* harmGurps(
  card: Script,
  victim: Subject,
  damage: number,
  dr: number,
  type: DamageType,
): Steps<number> {
  const {
    uuid,
    pools: { hp, fp },
  } = victim;
  const through = injuryOf(damage, dr, type);
  if (dr || through !== damage)
    card.say(
      t("harm.injury", {
        damage,
        dr: hidden(uuid, dr),
        times: WOUNDING[type] ?? 1,
        injury: hidden(uuid, through),
      }),
    );
  if (!hp) return 0;
  // Fatigue beyond the last FP is injury.
  const tiring = type === "fatigue" && fp ? Math.min(through, fp.value) : 0;
  if (fp) card.adjust(fp, -tiring, { damage: true });
  const injury = through - tiring;
  if (!injury) return through;
  card.adjust(hp, -injury, { damage: true });
  const hurt = { ...victim, pools: { hp: { ...hp, value: hp.value - injury } } };
  if (!(yield* hpThresholds(card, hurt, injury))) return through;
  shock(card, uuid, shockOf(injury, hp.max ?? 10));
  if (injury > (hp.max ?? 10) / 2 && !(yield* rollHT(card, victim, "majorWound")))
    inflict(card, uuid, "staggered", card.clock.combat ? {} : { duration: { seconds: 1 } });
  return through;
}
