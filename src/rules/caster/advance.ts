import * as v from "valibot";
import { idOf } from "../model/documents.ts";
import { itemsOf } from "../model/kinds.ts";
import type { World } from "../model/world.ts";
import { sameName } from "../names.ts";
import { ItemSpec } from "../pipeline/changes.ts";
import { defineProcedure, impossible } from "../pipeline/procedure.ts";
import { t, Text } from "../text.ts";
import { Caster } from "./actor.ts";
import type { CasterDoc } from "./data/fields.ts";
import { FEATURES, Mastery, Technique } from "./data/items.ts";
import { awardProblems, tallyMarks } from "./marks.ts";
import { levelOf, levelsOf, marksOf } from "./masteries.ts";

type Level = Mastery["system"]["levels"][number];

/** What a level gives beside its marks. */
export const gainsOf = ({ techniquePoints, teaches, grants }: Level): Text[] => [
  ...FEATURES.filter((feature) => grants[feature]).map((feature) => t(`caster.feature.${feature}`)),
  ...(techniquePoints ? [t("caster.mastery.points", { points: techniquePoints })] : []),
  ...(teaches ? [teaches] : []),
];

/** The techniques that these levels teach and the caster lacks, each with its Item if one can be found. */
export function lessonsOf(world: World, actor: CasterDoc, levels: Pick<Level, "teaches">[]) {
  const known = itemsOf(actor, Technique);
  return [...new Set(levels.map(({ teaches }) => teaches.trim()))]
    .filter((name) => name && !known.some((technique) => sameName(technique.name, name)))
    .map((name) => ({
      name,
      technique: world.catalogue(Technique).find((found) => sameName(found.name, name)),
    }));
}

/** Gains the next level of a mastery, and records its place in the order that marks are tested in. */
export const advance = defineProcedure(Caster, {
  id: "caster.advance",
  version: 1,
  input: v.object({
    caster: v.string(),
    mastery: v.string(),
    level: v.number(),
    gained: v.array(v.string()),
    lessons: v.array(ItemSpec),
    lines: v.array(Text),
  }),
  plan({ world, actor, item, form }) {
    const options = itemsOf(actor, Mastery).map((doc) => ({ value: doc.name, label: doc.name, doc }));
    const mastery =
      item && Mastery.is(item)
        ? item
        : form.select("mastery", { label: t("field.technique.mastery"), options })?.doc;
    if (!mastery) return impossible(t("caster.refusal.noMastery"));
    const { uuid, name, img, system } = mastery;
    const level = levelOf(mastery) + 1;
    const next = system.levels[level - 1];
    if (!next) return impossible(t("caster.refusal.mastered", { name }));
    const [problem] = awardProblems(next.award, level);
    if (problem) return impossible(problem);

    const before = marksOf(actor).marks;
    const lessons = lessonsOf(world, actor, system.levels.slice(0, level));
    const lines = [
      t("caster.mastery.marksAfter", { before, after: tallyMarks(before, [next.award]).marks }),
      ...gainsOf(next),
      ...lessons.flatMap((lesson) =>
        lesson.technique ? [] : t("caster.problem.unknownLesson", { name: lesson.name }),
      ),
    ];
    return {
      title: name,
      img,
      input: {
        caster: actor.uuid,
        mastery: uuid,
        level,
        gained: [...levelsOf(actor).map((held) => held.mastery.uuid), uuid].map(idOf),
        lessons: lessons.flatMap(({ technique }) => (technique ? v.parse(ItemSpec, technique) : [])),
        lines,
      },
      notes: [t("caster.mastery.level", { level }), ...lines],
    };
  },
  run(card, { caster, mastery, level, gained, lessons, lines }) {
    card.verdict({ tone: "success", text: t("caster.mastery.level", { level }) });
    for (const line of lines) card.say(line);
    card.set(t("field.mastery.level"), mastery, "system.level", level);
    card.set(t("field.caster.gained._label"), caster, "system.gained", gained, { shown: "never" });
    for (const lesson of lessons) card.addItem(caster, lesson);
  },
});
