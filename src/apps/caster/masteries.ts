import { techniqueSection } from "./techniques.ts";
import { gainsOf, lessonsOf } from "../../rules/caster/advance.ts";
import type { CasterDoc } from "../../rules/caster/data/fields.ts";
import { Mastery, Technique } from "../../rules/caster/data/items.ts";
import { levelOf, levelsOf, marksOf } from "../../rules/caster/masteries.ts";
import { itemsOf } from "../../rules/model/kinds.ts";
import type { World } from "../../rules/model/world.ts";
import { listOf, signed, t } from "../../rules/text.ts";
import type { Row, Section, Stat, ViewContext } from "../views/view.ts";

export function marksStat(actor: CasterDoc): Stat {
  const { marks, gains } = marksOf(actor);
  const awards = levelsOf(actor).map(({ mastery, number, award }, index) => ({
    label: t("caster.sheet.award", { name: mastery.name, level: number, award }),
    value: signed(gains[index] ?? 0),
  }));
  return {
    label: t("caster.sheet.marks"),
    value: marks,
    parts: [{ label: t("field.caster.marks"), value: actor.system.marks }, ...awards],
  };
}

function masteryRow(mastery: Mastery): Row {
  const { uuid, name, img, system } = mastery;
  const held = levelOf(mastery);
  const max = system.levels.length;
  return {
    uuid,
    name,
    img,
    detail: listOf(system.levels.slice(0, held).flatMap(gainsOf)),
    stats: [
      {
        label: t("field.mastery.level"),
        value: t("caster.sheet.outOf", { held, max }),
        input: { doc: uuid, path: "level" },
      },
    ],
    actions: [
      {
        run: "caster.advance",
        source: uuid,
        label: t("procedure.caster.advance"),
        icon: "angles-up",
        disabled: held < max ? undefined : t("caster.refusal.mastered", { name }),
      },
    ],
    problems: Mastery.problems?.(system),
  };
}

/** Techniques that came with a level which was dropped on the sheet or typed in. */
const lessonRows = (actor: CasterDoc, world: World): Row[] =>
  lessonsOf(world, actor, levelsOf(actor)).map(({ name, technique }) => {
    if (!technique) return { name, nested: true, problems: [t("caster.problem.unknownLesson", { name })] };
    const { img, system } = technique;
    return {
      name,
      img,
      nested: true,
      detail: t("caster.sheet.unlearnt"),
      actions: [{ create: Technique.type, name, img, system, label: t("caster.sheet.learn"), icon: "plus" }],
    };
  });

export function masterySections(actor: CasterDoc, { world, editing }: ViewContext): Section[] {
  const { parts = [], ...total } = marksStat(actor);
  return [
    {
      title: t("caster.sheet.masteries"),
      add: Mastery.type,
      rows: [...itemsOf(actor, Mastery).map(masteryRow), ...lessonRows(actor, world)],
      empty: t("caster.sheet.empty.masteries"),
    },
    techniqueSection(actor),
    {
      title: total.label,
      hint: t("caster.sheet.marksHint"),
      inputs: editing ? [{ path: "marks" }] : [],
      ledger: [...parts, { ...total, strong: true }],
    },
  ];
}
