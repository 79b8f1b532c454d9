import { ABILITIES, SKILL_IDS } from "../../rules/caster/data/abilities.ts";
import type { CasterDoc } from "../../rules/caster/data/fields.ts";
import { abilityOf, saveOf, skillOf } from "../../rules/caster/numbers.ts";
import { signed, t } from "../../rules/text.ts";
import type { Section } from "../views/view.ts";
import { bonusStat, rollDeed } from "./stats.ts";

const NUMBERS = ["hp.max", "proficiency", "ac", "arcane", "castingBonus", "vis.capacity"];

export const abilitySections = (actor: CasterDoc, editing: boolean): Section[] => [
  ...(editing ? [{ title: t("caster.sheet.numbers"), inputs: NUMBERS.map((path) => ({ path })) }] : []),
  {
    title: t("field.caster.abilities._label"),
    stats: ABILITIES.map((id) => {
      const { label, value } = abilityOf(actor, id);
      const score = actor.system.abilities[id];
      return {
        label,
        value: t("caster.sheet.score", { modifier: signed(value), score }),
        parts: [{ label: t("caster.sheet.halved", { score }), value: signed(value) }],
        action: rollDeed(id),
        input: { path: `abilities.${id}` },
      };
    }),
  },
  {
    title: t("caster.sheet.saves"),
    inputs: editing ? [{ path: "saves" }] : [],
    stats: ABILITIES.map((id) =>
      bonusStat(t(`caster.ability.${id}`), saveOf(actor, id), {
        action: rollDeed(`${id}Save`),
      }),
    ),
  },
  {
    title: t("field.caster.skills._label"),
    inputs: editing ? [{ path: "skills", label: t("caster.sheet.training") }] : [],
    stats: SKILL_IDS.map((id) =>
      bonusStat(t(`field.caster.skills.${id}`), skillOf(actor, id), {
        hint: t(`caster.training.${actor.system.skills[id]}`),
        action: rollDeed(id),
      }),
    ),
  },
];
