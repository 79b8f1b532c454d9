import { Caster } from "../../rules/caster/actor.ts";
import type { CasterDoc } from "../../rules/caster/data/fields.ts";
import { Mastery } from "../../rules/caster/data/items.ts";
import { levelOf } from "../../rules/caster/masteries.ts";
import { acOf, arcaneOf, capacityOf, visDefenceOf } from "../../rules/caster/numbers.ts";
import { saveDcOf } from "../../rules/caster/powered/save.ts";
import { restRefusals } from "../../rules/caster/rests.ts";
import { VIS_DEFENCE_BASE } from "../../rules/caster/settings.ts";
import { weaponsOf } from "../../rules/caster/upheld/weapon.ts";
import { partsOf } from "../../rules/dice/checks.ts";
import { type Modifier, modifier, sumOf } from "../../rules/dice/modifiers.ts";
import { itemsOf } from "../../rules/model/kinds.ts";
import { bonusesTo, type Subject } from "../../rules/model/subject.ts";
import type { World } from "../../rules/model/world.ts";
import { listOf, signed, t, type Text } from "../../rules/text.ts";
import { sustainedRows } from "../views/common.ts";
import type { ActorView, Section, Stat, ViewContext, Views } from "../views/view.ts";
import { abilitySections } from "./abilities.ts";
import { itemView } from "./items.ts";
import { marksStat, masterySections } from "./masteries.ts";
import { bonusStat, rollDeed, unless } from "./stats.ts";
import { substanceSection } from "./substances.ts";
import { attackSection } from "./techniques.ts";
import { formSection, turnsStat, upheldSection } from "./upheld.ts";

const totalStat = (label: Text, parts: Modifier[]): Stat => bonusStat(label, parts, { value: sumOf(parts) });

function visDefenceStat(actor: CasterDoc, self: Subject, world: World): Stat {
  const { visDefence: typed } = actor.system;
  return totalStat(t("bonus.visDefence"), [
    ...modifier(t("setting.visDefenceBase.name"), world.setting(VIS_DEFENCE_BASE)),
    ...(typed === null ? visDefenceOf(actor) : [{ label: t("dice.byGM"), value: typed }]),
    ...bonusesTo(self, "visDefence"),
  ]);
}

function vitalsOf(actor: CasterDoc, self: Subject, world: World): Stat[] {
  const { castingBonus } = actor.system;
  const ac = [...acOf(actor), ...modifier(t("bonus.armour"), self.armour), ...bonusesTo(self, "evade")];
  return [
    totalStat(t("defence.d20.evade"), ac),
    visDefenceStat(actor, self, world),
    bonusStat(t("field.caster.arcane"), arcaneOf(actor), { action: rollDeed("arcane") }),
    {
      label: t("field.caster.castingBonus"),
      value: signed(castingBonus),
      hint: t("caster.sheet.castingBonusHint", { dc: saveDcOf(castingBonus) }),
    },
    marksStat(actor),
  ];
}

const restSection = (self: Subject, world: World): Section => ({
  title: t("caster.sheet.rests"),
  hint: t("caster.sheet.restsHint"),
  actions: Object.entries({ shortRest: "mug-hot", longRest: "bed" }).map(([id, icon]) => ({
    run: `caster.${id}`,
    label: t(`procedure.caster.${id}`),
    icon,
    hint: t(`caster.rest.${id}`),
    disabled: unless(restRefusals(self, world.clock)),
  })),
});

function sheetOf(actor: CasterDoc, self: Subject, { world, editing }: ViewContext): ActorView {
  const masteries = itemsOf(actor, Mastery).map((held) =>
    t("caster.sheet.held", { name: held.name, level: levelOf(held) }),
  );
  return {
    subtitle: masteries.length ? listOf(masteries) : t("caster.sheet.noMasteries"),
    meters: [{ pool: "hp" }, { pool: "vis", parts: partsOf(capacityOf(actor)) }, { pool: "substance" }],
    vitals: vitalsOf(actor, self, world),
    sustained: sustainedRows(actor, weaponsOf(actor)),
    tabs: [
      {
        id: "casterCasting",
        icon: "fire",
        sections: () => [
          upheldSection(actor, self, world),
          attackSection(actor),
          formSection(actor),
          substanceSection(actor),
          restSection(self, world),
        ],
      },
      { id: "casterAbilities", icon: "dice-d20", sections: () => abilitySections(actor, editing) },
      {
        id: "casterMasteries",
        icon: "graduation-cap",
        sections: () => masterySections(actor, { world, editing }),
      },
    ],
  };
}

export const views: Views = {
  actor: (actor, self, context) => (Caster.is(actor) ? sheetOf(actor, self, context) : undefined),
  item: (item, owner, { world }) => itemView(item, owner, world),
  console(actor, world) {
    const self = world.subject(actor.uuid);
    if (!self || !Caster.is(actor)) return [];
    const weapons = weaponsOf(actor);
    const turns = weapons.length ? [turnsStat(actor, weapons)] : [];
    return [
      {
        name: t("tab.casterCasting"),
        stats: [visDefenceStat(actor, self, world), marksStat(actor), ...turns],
      },
    ];
  },
};
