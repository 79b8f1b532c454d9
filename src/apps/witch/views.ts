import { formatDieCode, formatPips } from "../../rules/dice/d6.ts";
import { partsOf } from "../../rules/dice/checks.ts";
import { sumOf } from "../../rules/dice/modifiers.ts";
import { woundLabel } from "../../rules/harm/wounds.ts";
import type { Subject } from "../../rules/model/subject.ts";
import { t } from "../../rules/text.ts";
import { hindrances, rollOf } from "../../rules/witch/action.ts";
import { FORCE_SKILLS } from "../../rules/witch/skills.ts";
import { Witch, type WitchDoc } from "../../rules/witch/witch.ts";
import type { Stat, Views } from "../views/view.ts";
import { craftSections, effigyRows } from "./craft.ts";
import { itemView } from "./items.ts";
import { skillSections } from "./skills.ts";
import { standingRows, weaveSections } from "./weaves.ts";

/** Control, Sense and Alter as they would be rolled in a weave now, and what keeping weaves up costs. */
function vitals(actor: WitchDoc, self: Subject): Stat[] {
  const skills = FORCE_SKILLS.map((id): Stat => {
    const { label, pips, modifiers: own } = rollOf({ actor, self }, id, null);
    const modifiers = [...own, ...hindrances(self)];
    return {
      label,
      value: formatDieCode(pips + sumOf(modifiers)),
      parts: [{ label, value: formatDieCode(pips) }, ...partsOf(modifiers, formatPips)],
      action: { run: "common.roll", choices: { stat: id } },
    };
  });
  if (!self.burdens.length) return skills;
  const burden = {
    label: t("witch.sheet.keptUp"),
    value: formatPips(sumOf(self.burdens)),
    parts: partsOf(self.burdens, formatPips),
    hint: t("witch.sheet.keptUpHint"),
  };
  return [...skills, burden];
}

export const views: Views = {
  actor(actor, self, context) {
    if (!Witch.is(actor)) return undefined;
    const { coven, role, ethic, wounds } = actor.system;
    const named = { coven, role: t(`witch.role.${role}`), ethic: t(`witch.ethic.${ethic}`) };
    return {
      subtitle: t(coven ? "witch.sheet.subtitleCoven" : "witch.sheet.subtitle", named),
      meters: [
        { pool: "wounds", note: woundLabel(wounds.value), danger: true },
        { pool: "cp", scale: 20 },
        { pool: "force", scale: 5 },
        { pool: "darkSide", scale: 6, danger: true },
      ],
      vitals: vitals(actor, self),
      tabs: [
        { id: "witchWeaves", icon: "wand-sparkles", sections: () => weaveSections(actor) },
        { id: "witchCraft", icon: "mortar-pestle", sections: () => craftSections(actor, context.world) },
        { id: "witchSkills", icon: "dice", sections: () => skillSections(actor, self, context) },
      ],
    };
  },
  item: itemView,
  console: (actor, world) => (Witch.is(actor) ? [...standingRows(actor), ...effigyRows(actor, world)] : []),
};
