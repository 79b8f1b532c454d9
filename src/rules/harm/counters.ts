import { checkD6 } from "../dice/check-d6.ts";
import { DIE } from "../dice/d6.ts";
import { type Modifier, sumOf } from "../dice/modifiers.ts";
import { actingRefusals, actionModifiers, doubled, type Subject } from "../model/subject.ts";
import type { Steps } from "../pipeline/needs.ts";
import type { Script } from "../pipeline/script.ts";
import { t, who } from "../text.ts";

/** The modifiers on the victim's roll with a power. Undefined if they cannot make it. */
function modifiersOf(victim: Subject, pips: number): Modifier[] | undefined {
  const modifiers = [...doubled(victim, pips), ...actionModifiers(victim, "casting"), ...victim.burdens];
  return actingRefusals(victim).length || pips + sumOf(modifiers) < DIE ? undefined : modifiers;
}

/** Lets the victim answer with a power such as Absorb/Dissipate. True if it works. */
export function* counterHarm(card: Script, victim: Subject, against: string, damage = 0): Steps<boolean> {
  const { uuid: actor } = victim;
  const counter = victim.counters.find((power) => power.against === against);
  if (!counter || !modifiersOf(victim, counter.pips)) return false;
  const key = `counter.${against}`;
  const tn = counter.tn + damage;
  const { option } = yield* card.ask({
    key,
    actor,
    prompt: t("harm.counter", { name: who(actor), power: counter.name, tn }),
    options: [
      { id: "counter", label: counter.name },
      { id: "pass", label: t("card.pass") },
    ],
  });
  const answerer = option === "counter" ? card.look(key, actor) : undefined;
  const modifiers = answerer && modifiersOf(answerer, counter.pips);
  if (!modifiers) return false;
  const check = {
    key,
    actor,
    label: counter.name,
    pips: counter.pips,
    modifiers,
    tn,
    points: 2,
    private: true,
  };
  const { success } = yield* checkD6(card, check);
  if (success) card.say(t("harm.countered", { name: who(actor), power: counter.name }));
  return success;
}
