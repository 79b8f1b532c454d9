import { formatDieCode } from "../../rules/dice/d6.ts";
import { recentStuns } from "../../rules/harm/d6.ts";
import { woundLabel } from "../../rules/harm/wounds.ts";
import type { Subject } from "../../rules/model/subject.ts";
import { t } from "../../rules/text.ts";
import { convalescenceOf } from "../../rules/witch/recover.ts";
import { ATTRIBUTES, pipCost, type Skill, skillLabel, skillsOf } from "../../rules/witch/skills.ts";
import type { WitchDoc } from "../../rules/witch/witch.ts";
import type { Deed, Row, Section, ViewContext } from "../views/view.ts";
import { button } from "./actions.ts";

const roll = (stat: string): Deed => ({ run: "common.roll", choices: { stat } });

function skillRow({ id, label, value, attribute, trained }: Skill): Row {
  const under = attribute && skillLabel(attribute);
  return {
    name: label,
    detail: under && !trained ? t("witch.sheet.untrained", { attribute: under }) : under,
    stats: [{ label: t("witch.sheet.pool"), value: formatDieCode(value), action: roll(id) }],
    action: roll(id),
    actions: [
      button("advance", "arrow-up", {
        choices: { skill: id },
        compact: true,
        hint: t("witch.sheet.improveHint", { cost: pipCost(value) }),
      }),
    ],
  };
}

const inputs = (...paths: string[]) => paths.map((path) => ({ path }));

export function skillSections(actor: WitchDoc, self: Subject, { editing, world }: ViewContext): Section[] {
  const { system } = actor;
  const attributes = ATTRIBUTES.map((id) => ({
    label: skillLabel(id),
    value: formatDieCode(system.attributes[id]),
    action: roll(id),
  }));
  const numbers: Section[] = editing
    ? [
        {
          inputs: inputs("attributes", "forceSkills", "skills", "otherSkills"),
          hint: t("witch.sheet.editHint"),
        },
      ]
    : [
        { title: t("witch.sheet.attributes"), stats: attributes },
        { title: t("witch.sheet.skills"), rows: skillsOf(system).map(skillRow), columns: true },
      ];
  const disabled = convalescenceOf(actor) ? undefined : t("witch.refusal.noWounds");
  return [
    ...numbers,
    {
      title: t("witch.sheet.health"),
      half: true,
      actions: [button("recover", "bed", { disabled })],
      stats: [
        { label: t("witch.sheet.woundLevel"), value: woundLabel(system.wounds.value) },
        {
          label: t("witch.sheet.stuns"),
          value: recentStuns(self, world.clock.now).length,
          hint: t("witch.sheet.stunsHint"),
        },
      ],
    },
    { title: t("witch.sheet.coven"), half: true, inputs: inputs("coven", "role", "ethic") },
  ];
}
