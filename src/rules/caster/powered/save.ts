import { defenceOf, showDefence } from "../../crossing/defence.ts";
import { checkD20 } from "../../dice/checks.ts";
import { mayDodge, type Subject } from "../../model/subject.ts";
import type { Steps } from "../../pipeline/needs.ts";
import type { Script } from "../../pipeline/script.ts";
import { t, who } from "../../text.ts";

const BASE = 10;

export const saveDcOf = (castingBonus: number): number => BASE + castingBonus;

/** Evade steps. A d20 actor's AC holds their armour too, which is no help in getting out of the way. */
export const evadeStepsOf = (subject: Subject): number =>
  subject.style === "d20" ? subject.defences.evade : defenceOf(subject, "evade", "d20") - BASE;

/** Lets someone who cannot channel Vis save for half. True if they do. */
export function* saveForHalf(card: Script, target: string, caster: string, dc: number): Steps<boolean> {
  const before = card.look("saver", target);
  if (!before || !mayDodge(before)) return false;
  const name = who(target);
  const { option } = yield* card.ask({
    key: "save",
    actor: target,
    prompt: t("caster.attack.savePrompt", { name }),
    options: [
      { id: "save", label: t("caster.attack.save") },
      { id: "pass", label: t("attack.takeIt") },
    ],
  });
  const subject = option === "save" ? card.look("saving", target) : undefined;
  if (!subject || !mayDodge(subject)) return false;
  showDefence(card, subject, "evade", "d20");
  const { success } = yield* checkD20(card, {
    key: "save",
    actor: target,
    label: t("caster.attack.saveRoll", { name }),
    modifiers: [{ label: t("bonus.evade"), value: evadeStepsOf(subject) }],
    against: dc,
    defender: caster,
    private: true,
  });
  return success;
}
