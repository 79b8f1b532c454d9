import { idOf } from "../../rules/model/documents.ts";
import { itemsOf } from "../../rules/model/kinds.ts";
import { presetDeeds } from "../../rules/model/presets.ts";
import { t, type Text } from "../../rules/text.ts";
import {
  paidForSpell,
  type PricedSpell,
  type School,
  schoolsOf,
  spellProblems,
} from "../../rules/weaver/build.ts";
import { placesOf } from "../../rules/weaver/empowerment.ts";
import type { WeaverDoc } from "../../rules/weaver/fields.ts";
import { ENERGY_BASIS } from "../../rules/weaver/settings.ts";
import { Carving, Spell, type SpellData, type SpellDoc } from "../../rules/weaver/spell.ts";
import { countsAsKnown, isPrepared, isReady, isWritten } from "../../rules/weaver/spellbook.ts";
import { copyOf } from "../../rules/weaver/study/study.ts";
import { effectsInBrief } from "../views/brief.ts";
import type { Action, Row, Section, Stat, Tag } from "../views/view.ts";
import { byNames, castingStat, catalogueOf, energyOf, type Sheet } from "./parts.ts";

const act = (id: string, icon: string, source?: string, compact = false): Action => ({
  run: `weaver.${id}`,
  label: t(`procedure.weaver.${id}`),
  icon,
  source,
  compact,
});

const shownQuirks = ({ quirks }: SpellData) => quirks.filter(({ shown }) => shown);

function tagsOf({ spell: { system }, price, free }: PricedSpell): Tag[] {
  const tags: Tag[] = [];
  if (system.state !== "known")
    tags.push({ label: t(`weaver.state.${system.state}`), tone: isPrepared(system) ? "accent" : undefined });
  if (free) tags.push({ label: t("weaver.sheet.free"), hint: t("weaver.sheet.freeHint") });
  if (price.unstable) {
    const level = price.unstable;
    tags.push({
      label: t("weaver.sheet.unstable", { level }),
      tone: "warning",
      hint: t(`weaver.instability.${level}`, { level }),
    });
  }
  return [
    ...tags,
    ...shownQuirks(system).map(({ kind }): Tag => ({ label: t(`weaver.quirk.${kind}`), tone: "warning" })),
  ];
}

const priceStat = (priced: PricedSpell): Stat => ({
  label: t("weaver.sheet.price"),
  value: priced.price.full,
  parts: [
    { label: t("weaver.forge.base"), value: priced.price.base },
    { label: t("weaver.forge.subtotal"), value: priced.price.subtotal },
    { label: t("weaver.forge.full"), value: priced.price.full },
    { label: t("weaver.sheet.paid"), value: paidForSpell(priced) },
  ],
});

function spellRow({ training }: Sheet, { instances }: School, priced: PricedSpell): Row {
  const { spell, price } = priced;
  const { uuid, name, img, system } = spell;
  const energy = {
    label: t("weaver.forge.energy"),
    value: energyOf(price),
    parts: [
      { label: t("weaver.forge.base"), value: price.base },
      { label: t("weaver.forge.subtotal"), value: price.subtotal },
    ],
    hint: t(`weaver.sheet.energyRule.${price.pool}`),
  };
  return {
    uuid,
    name,
    img,
    detail: effectsInBrief(system.effects, "gurps"),
    tags: tagsOf(priced),
    stats: [castingStat(training, system), energy, priceStat(priced)],
    shortcuts: presetDeeds(spell),
    problems: spellProblems(training, instances, spell, price.full),
  };
}

const mending = ({ uuid, system }: SpellDoc): Action[] =>
  shownQuirks(system).length ? [act("mend", "wrench", uuid, true)] : [];

function modifying(spell: SpellDoc): Action {
  const { type, name, img, system } = copyOf(spell, {
    state: "design",
    modifies: spell.name,
    quirks: [],
  });
  return {
    create: type,
    name,
    img,
    system,
    label: t("weaver.sheet.modify"),
    icon: "compass-drafting",
    compact: true,
  };
}

function readyRow(sheet: Sheet, school: School, priced: PricedSpell): Row {
  const { spell } = priced;
  const { uuid, system } = spell;
  const row = spellRow(sheet, school, priced);
  const places = placesOf(school.instances);
  const active = places.some(({ doc }) => doc.system.active === idOf(uuid));
  const cast =
    system.profile === "carving" ? act("carve", "hammer", uuid) : act("cast", "wand-sparkles", uuid);
  return {
    ...row,
    tags: [
      ...(active ? [{ label: t("weaver.sheet.active"), tone: "good" } as const] : []),
      ...(row.tags ?? []),
    ],
    action: cast,
    actions: [
      cast,
      ...(places.length
        ? [
            {
              ...act("switch", "right-left", uuid, true),
              disabled: active ? t("weaver.switch.active", { name: spell.name }) : undefined,
            },
          ]
        : []),
      ...(countsAsKnown(system) ? [act("transcribe", "scroll", uuid, true), modifying(spell)] : []),
      ...mending(spell),
    ],
  };
}

export const carvingRows = (actor: WeaverDoc): Row[] =>
  itemsOf(actor, Carving).map(({ uuid, name, img, system }) => ({
    uuid,
    name,
    img,
    detail: effectsInBrief(system.effects, "gurps"),
    tags: [
      ...(system.place ? [{ label: t("weaver.sheet.carvedOn", { place: system.place }) }] : []),
      system.trigger
        ? { label: t("weaver.sheet.triggeredBy", { trigger: system.trigger }) }
        : { label: t("weaver.sheet.noTrigger"), tone: "warning" },
    ],
    actions: [act("trigger", "burst", uuid)],
  }));

function schoolsWith({ actor, world }: Sheet, suits: (spell: SpellData) => boolean): School[] {
  return schoolsOf(actor, world.setting(ENERGY_BASIS))
    .map((school) => ({
      ...school,
      spells: school.spells
        .filter(({ spell }) => suits(spell.system))
        .sort((one, other) => byNames(one.spell, other.spell)),
    }))
    .filter(({ spells }) => spells.length);
}

export function spellSections(sheet: Sheet): Section[] {
  const schools = schoolsWith(sheet, isReady);
  const placed = carvingRows(sheet.actor);
  const carves = schools.some(({ spells }) => spells.some(({ spell }) => spell.system.profile === "carving"));
  return [
    {
      title: t("weaver.sheet.spells"),
      actions: [act("meditate", "spa"), act("sleep", "moon")],
      add: Spell.type,
      ...(!schools.length && { rows: [], empty: t("weaver.sheet.noSpells") }),
    },
    ...schools.map((school) => ({
      title: school.name || t("weaver.sheet.unfinished"),
      rows: school.spells.map((priced) => readyRow(sheet, school, priced)),
    })),
    ...(carves || placed.length
      ? [{ title: t("weaver.sheet.carvings"), rows: placed, empty: t("weaver.sheet.noCarvings") }]
      : []),
  ];
}

export function librarySections(sheet: Sheet): Section[] {
  const rows = (suits: (spell: SpellData) => boolean, actions: (spell: SpellDoc) => Action[]) =>
    schoolsWith(sheet, suits).flatMap((school) =>
      school.spells.map((priced): Row => {
        const row = spellRow(sheet, school, priced);
        const { uuid, system } = priced.spell;
        const copies = {
          label: t("field.spell.copies"),
          value: system.copies,
          input: { doc: uuid, path: "copies" },
        };
        const stats = [...(system.state === "scroll" ? [copies] : []), ...(row.stats ?? [])];
        return {
          ...row,
          stats,
          action: { open: uuid },
          actions: [...actions(priced.spell), ...mending(priced.spell)],
        };
      }),
    );
  const picker = (state: SpellData["state"], label: Text) => ({
    label,
    entries: catalogueOf(sheet.world, Spell).map((spell) => {
      const { type, ...copy } = copyOf(spell, { state });
      return { name: spell.name, detail: spell.system.discipline, action: { create: type, ...copy } };
    }),
  });
  return [
    {
      title: t("weaver.sheet.scrolls"),
      rows: rows(isWritten, ({ uuid }) => [
        act("prepare", "hourglass-half", uuid),
        act("learn", "graduation-cap", uuid, true),
      ]),
      empty: t("weaver.sheet.noScrolls"),
      picker: picker("scroll", t("weaver.sheet.addScroll")),
    },
    {
      title: t("weaver.sheet.designs"),
      actions: [
        { create: Spell.type, system: { state: "design" }, label: t("weaver.sheet.newDesign"), icon: "plus" },
      ],
      rows: rows(
        ({ state }) => state === "design",
        ({ uuid }) => [act("invent", "lightbulb", uuid), act("learn", "graduation-cap", uuid, true)],
      ),
      empty: t("weaver.sheet.noDesigns"),
      picker: picker("design", t("weaver.sheet.addDesign")),
    },
  ];
}
