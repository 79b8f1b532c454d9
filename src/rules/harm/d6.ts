import { POINTS_PER_WOUND } from "../crossing/convert.ts";
import { showDefence } from "../crossing/defence.ts";
import { checkD6 } from "../dice/check-d6.ts";
import { rollAmount } from "../dice/checks.ts";
import { diceOf } from "../dice/d6.ts";
import { modifier } from "../dice/modifiers.ts";
import { endedBy, endSustained, inflict } from "../effects/lasting.ts";
import type { Subject } from "../model/subject.ts";
import type { Steps } from "../pipeline/needs.ts";
import type { Script } from "../pipeline/script.ts";
import { t, who } from "../text.ts";
import { MINUTE } from "../units.ts";
import { WOUND, woundLabel, woundOf, worsen } from "./wounds.ts";

const STUN_WINDOW = 30 * MINUTE;

export const recentStuns = ({ stuns }: Subject, now: number): number[] =>
  stuns.filter((time) => time <= now && now - time < STUN_WINDOW);

/** Marks a condition that Resist Stun can end. */
const STUN = { tag: "stun" };

function* knockOut(card: Script, actor: string): Steps {
  const check = { key: "minutes", actor, label: t("harm.roll.minutes") };
  const minutes = yield* rollAmount(card, check, { count: 2, sides: 6, add: 0 });
  inflict(card, actor, "unconscious", { duration: { seconds: minutes * MINUTE }, flags: STUN });
}

function* stun(card: Script, victim: Subject, strength: number): Steps {
  const { now, combat } = card.clock;
  inflict(card, victim.uuid, "stunned", {
    duration: combat ? { rounds: 1, until: "roundEnd" } : { seconds: 10 },
    flags: STUN,
  });
  if (!victim.pools.wounds) return;
  const stuns = [...recentStuns(victim, now), now];
  card.set(t("condition.stunned"), victim.uuid, "system.stuns", stuns, { shown: "never" });
  if (stuns.length < diceOf(strength)) return;
  card.say(t("harm.tooManyStuns", { name: who(victim.uuid) }));
  yield* knockOut(card, victim.uuid);
}

/** Moves someone along the wound track, with the conditions that follow. */
export function wound(card: Script, { uuid, pools: { wounds } }: Subject, level: number): void {
  if (!wounds) return;
  card.say(t("harm.wounded", { name: who(uuid), level: woundLabel(level) }));
  card.adjust(wounds, level - wounds.value, { damage: true });
  if (level >= WOUND.dead && wounds.value < WOUND.dead)
    inflict(card, uuid, "dead", { flags: { tag: "harm" } });
  else if (level >= WOUND.incapacitated && wounds.value < WOUND.incapacitated)
    inflict(card, uuid, "unconscious", { flags: { tag: "harm" } });
  // Any wound is worse than being stunned.
  endSustained(card, uuid, woundLabel(level), ({ sustain }) => endedBy(sustain, "stunned"));
}

/** A damage total against a Strength roll. Stun damage comes here for defenders of every style. */
export function* harmD6(
  card: Script,
  victim: Subject,
  damage: number,
  armour: number,
  stuns: boolean,
): Steps<number> {
  const {
    uuid,
    pools: { wounds },
  } = victim;
  const pips = showDefence(card, victim, "body", "d6");
  const soak = yield* checkD6(card, {
    key: "soak",
    actor: uuid,
    label: t("harm.roll.soak", { name: who(uuid) }),
    pips,
    modifiers: modifier(t("bonus.armour"), armour),
    tn: damage + 1,
    points: 5,
    private: true,
  });
  const margin = (soak.tn ?? damage + 1) - 1 - soak.total;
  if (margin < 0) card.say(t("harm.unharmed", { name: who(uuid) }));
  else if (margin < 4) yield* stun(card, victim, pips);
  else if (stuns || !wounds) yield* knockOut(card, uuid);
  else {
    const level = worsen(wounds.value, woundOf(margin));
    wound(card, victim, level);
    return (level - wounds.value) * POINTS_PER_WOUND;
  }
  return 0;
}
