import { sumOf } from "../../rules/dice/modifiers.ts";
import { t } from "../../rules/text.ts";
import { residueRate } from "../../rules/weaver/cast/adjust.ts";
import { Aspect, Discipline, Empowerment } from "../../rules/weaver/items.ts";
import { Training } from "../../rules/weaver/levels.ts";
import { Carving, Spell } from "../../rules/weaver/spell.ts";
import { buildupOf, MAX_TIER, TIERS } from "../../rules/weaver/stats.ts";
import { Weaver } from "../../rules/weaver/weaver.ts";
import type { Meter, Views } from "../views/view.ts";
import {
  armourStat,
  characterSections,
  derivedParts,
  derivedStat,
  dodgeStat,
  spendingOf,
} from "./character.ts";
import { deliveryInputs, forge } from "./forge.ts";
import { catalogueOf, type Sheet } from "./parts.ts";
import { carvingRows, librarySections, spellSections } from "./spells.ts";
import { trainingSections } from "./training.ts";

const residueMeter = ({ actor, training: { stats } }: Sheet): Meter => ({
  pool: "residue",
  note: t("weaver.sheet.tier", { tier: stats.tier }),
  parts: [
    ...TIERS.map((tier) => ({ label: t("weaver.sheet.tierAbove", { tier }), value: tier * stats.er })),
    { label: t("weaver.sheet.residueRate"), value: residueRate(buildupOf(actor), false, "standard") },
  ],
  danger: true,
  scale: MAX_TIER * stats.er,
});

export const views: Views = {
  actor(actor, self, context) {
    if (!Weaver.is(actor)) return undefined;
    const sheet: Sheet = { ...context, actor, self, training: new Training(actor) };
    const meter = (pool: "er" | "hp" | "fp") => ({ pool, parts: derivedParts(sheet, pool) });
    const vital = (id: "ea" | "will" | "per" | "speed") => ({ ...derivedStat(sheet, id), input: undefined });
    return {
      subtitle: t("weaver.sheet.subtitle", { spent: sumOf(spendingOf(sheet)), budget: actor.system.budget }),
      meters: [meter("er"), residueMeter(sheet), meter("hp"), meter("fp")],
      vitals: [vital("ea"), vital("will"), vital("per"), dodgeStat(sheet), armourStat(sheet), vital("speed")],
      tabs: [
        { id: "weaverSpells", icon: "wand-sparkles", sections: () => spellSections(sheet) },
        { id: "weaverLibrary", icon: "scroll", sections: () => librarySections(sheet) },
        { id: "weaverTraining", icon: "circle-nodes", sections: () => trainingSections(sheet) },
        { id: "weaverCharacter", icon: "user", sections: () => characterSections(sheet) },
      ],
    };
  },

  item(item, owner, { world }) {
    if (Spell.is(item)) return forge(item, owner, world);
    if (Carving.is(item)) {
      const inputs = [
        { path: "place" },
        { path: "trigger" },
        ...deliveryInputs(item.system.delivery),
        { path: "effects" },
      ];
      return { sections: [{ inputs }] };
    }
    const suggestions = { discipline: catalogueOf(world, Discipline).map(({ name }) => name) };
    if (Empowerment.is(item))
      return {
        sections: [{ inputs: ["discipline", "level", "independent"].map((path) => ({ path })) }],
        suggestions,
      };
    return Aspect.is(item)
      ? { suggestions: { ...suggestions, "specialities.name": item.system.subAspects } }
      : undefined;
  },

  console: (actor) => (Weaver.is(actor) ? carvingRows(actor) : []),
};
