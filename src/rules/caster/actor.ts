import { sumOf } from "../dice/modifiers.ts";
import { icon } from "../icon.ts";
import { defineActor } from "../model/kinds.ts";
import { poolOf } from "../model/pools.ts";
import { t } from "../text.ts";
import { ABILITIES, SKILL_IDS } from "./data/abilities.ts";
import { CASTER_FIELDS } from "./data/fields.ts";
import { abilityOf, acOf, arcaneOf, saveOf, skillOf, visDefenceOf, visOf } from "./numbers.ts";
import { stocksOf } from "./stocks.ts";

export const Caster = defineActor({
  type: "caster",
  icon: icon("magic-palm", "caster"),
  bar: "vis",
  fields: CASTER_FIELDS,
  body(actor) {
    const { hp, proficiency } = actor.system;
    const dex = abilityOf(actor, "dex").value;
    return {
      style: "d20",
      defences: {
        mind: sumOf(saveOf(actor, "wis")),
        body: sumOf(saveOf(actor, "con")),
        evade: dex,
        initiative: dex,
      },
      ac: sumOf(acOf(actor)),
      attack: Math.max(abilityOf(actor, "str").value, dex) + proficiency,
      visDefence: sumOf(visDefenceOf(actor)),
      pools: {
        hp: poolOf(actor, "hp", hp.value, hp.max),
        vis: visOf(actor),
        substance: stocksOf(actor)[0].pool,
      },
    };
  },
  rollables: (actor) => [
    { id: "arcane", label: t("field.caster.arcane"), value: sumOf(arcaneOf(actor)) },
    ...ABILITIES.map((id) => ({ id, ...abilityOf(actor, id) })),
    ...ABILITIES.map((id) => ({
      id: `${id}Save`,
      label: t("caster.save", { ability: t(`caster.ability.${id}`) }),
      value: sumOf(saveOf(actor, id)),
      passive: true,
    })),
    ...SKILL_IDS.map((id) => ({
      id,
      label: t(`field.caster.skills.${id}`),
      value: sumOf(skillOf(actor, id)),
    })),
  ],
});
