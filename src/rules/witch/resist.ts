import { ORDINARY_POOL } from "../crossing/convert.ts";
import { defenceLabel, showDefence } from "../crossing/defence.ts";

import { checkD6, type PoolCheck } from "../dice/check-d6.ts";
import { DIE, MAX_DICE } from "../dice/d6.ts";
import { isDown } from "../model/subject.ts";
import type { Steps } from "../pipeline/needs.ts";
import type { Script } from "../pipeline/script.ts";
import { t, who } from "../text.ts";

const OPTIONS = [
  { id: "resist", label: t("witch.resist.resist") },
  { id: "pass", label: t("witch.resist.submit") },
];

function* resistance(card: Script, check: Omit<PoolCheck, "key">, toHold: number): Steps<number> {
  const { total, tn = toHold } = yield* checkD6(card, { ...check, key: "resist", tn: toHold });
  // If the GM has lowered what the defender needs, the resistance counts as that much higher.
  return total + toHold - tn;
}

/** Sentients resist with Willpower and creatures with Orneriness. Null if they do not, or cannot. */
export function* resistBy(card: Script, target: string, toHold: number): Steps<number | null> {
  const before = card.look("target", target);
  if (!before || isDown(before)) return null;
  const name = who(target);
  const prompt = t("witch.resist.prompt", { name });
  const { option } = yield* card.ask({ key: "resist", actor: target, prompt, options: OPTIONS });
  const subject = option === "resist" ? card.look("defender", target) : undefined;
  if (!subject || isDown(subject)) return null;
  const pips = showDefence(card, subject, "mind", "d6");
  const label = t("attack.defends", { name, defence: defenceLabel("mind", "d6", subject.creature) });

  return yield* resistance(card, { actor: target, label, pips, points: 2, private: true }, toHold);
}

/** The GM resists for an effigy's target who has no actor. */
export function* resistAbsent(
  card: Script,
  caster: string,
  name: string,
  toHold: number,
): Steps<number | null> {
  const { option, values } = yield* card.ask({
    key: "resist",
    actor: null,
    prompt: t("witch.resist.prompt", { name }),
    options: OPTIONS,
    fields: [
      {
        name: "pips",
        type: "dieCode",
        label: t("witch.resist.pool"),
        value: ORDINARY_POOL,
        min: DIE,
        max: MAX_DICE * DIE,
      },
    ],
  });
  if (option !== "resist") return null;
  const label = t("attack.defends", { name, defence: t("witch.resist.pool") });
  return yield* resistance(
    card,
    { actor: caster, label, pips: Number(values?.pips ?? ORDINARY_POOL), secret: true },
    toHold,
  );
}
