import * as v from "valibot";
import { formatAmount, rangeOf } from "../../dice/amount.ts";
import { check3d6, rollAmount } from "../../dice/checks.ts";
import { modifier } from "../../dice/modifiers.ts";
import { idOf } from "../../model/documents.ts";
import { sameName } from "../../names.ts";
import type { Steps } from "../../pipeline/needs.ts";
import { type Context, defineProcedure, impossible } from "../../pipeline/procedure.ts";
import type { Script } from "../../pipeline/script.ts";
import { span, t, type Text } from "../../text.ts";
import type { WeaverDoc } from "../fields.ts";
import { Training } from "../levels.ts";
import { criticalFailure } from "../mishaps.ts";
import { type Quirk, Spell, type SpellDoc } from "../spell.ts";
import { askSpell, knownSpells } from "../spellbook.ts";
import { traitLevels } from "../stats.ts";
import { Weaver } from "../weaver.ts";
import {
  inventionRow,
  kitBonus,
  KITS,
  modificationBonus,
  workmanship,
  workspaceBonus,
  WORKSPACES,
} from "./invention.ts";
import { planStudy, priceIn, StudyCheck } from "./study.ts";

const ONE_DIE = { count: 1, sides: 6, add: 0 };

/** The known spell that the design changes, if it is a stable modification. */
function askOriginal({ actor, form }: Context<WeaverDoc>, design: SpellDoc): SpellDoc | undefined {
  const known = knownSpells(actor)
    .filter(({ system }) => sameName(system.discipline, design.system.discipline))
    .map((spell) => ({ value: idOf(spell.uuid), label: spell.name, spell }));
  const initial = known.find(({ spell }) => sameName(spell.name, design.system.modifies))?.value;
  const options = [{ value: "", label: t("weaver.invent.fresh"), spell: undefined }, ...known];
  return form.select("modifies", { label: t("field.spell.modifies"), options, initial })?.spell;
}

function groundworkRefusals(actor: WeaverDoc, { system }: SpellDoc, modifying: boolean): Text[] {
  const training = new Training(actor);
  const known = knownSpells(actor);
  // The spell that is being modified is its own stepping stone.
  const stones = modifying ? [] : system.steppingStones.filter((name) => name.trim());
  return [
    ...system.aspects.flatMap(({ name }) =>
      training.hasStudied(name) ? [] : [t("weaver.refusal.unstudied", { aspect: name })],
    ),
    ...stones.flatMap((name) =>
      known.some((spell) => sameName(spell.name, name)) ? [] : [t("weaver.refusal.steppingStone", { name })],
    ),
  ];
}

function* rollQuirks(card: Script, actor: string, count: number): Steps<Quirk[]> {
  if (!count) return [];
  const dice = [{ count, sides: 6 }];
  const { faces } = yield* card.roll({
    key: "quirks",
    actor,
    label: t("weaver.cast.quirks"),
    dice,
    secret: true,
  });
  const quirks = faces.flat().map((face): Quirk => ({ kind: face <= 3 ? "energy" : "skill", shown: false }));
  for (const { kind } of quirks) card.say(t(`weaver.quirk.${kind}`), { secret: true });
  return quirks;
}

/** Turns a design into a scroll: a new spell, or a stable modification of a known one. */
export const invent = defineProcedure(Weaver, {
  id: "weaver.invent",
  version: 1,
  downtime: true,
  input: v.object({
    check: StudyCheck,
    design: v.string(),
    name: v.string(),
    points: v.number(),
    crafter: v.boolean(),
    modifying: v.boolean(),
    downtime: v.optional(v.number()),
  }),
  plan(context) {
    const { actor, form, downtime } = context;
    const design = askSpell(context, ({ state }) => state === "design");
    if (design?.system.state !== "design") return impossible(t("weaver.refusal.noDesign"));
    const { name, img, system } = design;
    const [problem] = Spell.problems?.(system) ?? [];
    if (problem) return impossible(problem);

    const crafter = traitLevels(actor, "runeCrafter") > 0;
    const original = askOriginal(context, design);
    const modifying = !!original;
    const points = Math.max(
      0,
      priceIn(context, design).full - (original ? priceIn(context, original).full : 0),
    );
    const workspace = form.pick("workspace", WORKSPACES, "weaver.workspace", {
      label: t("weaver.invent.workspace"),
    });
    const kit = form.pick("kit", KITS, "weaver.kit", { label: t("weaver.invent.kit"), initial: "average" });
    const row = inventionRow(points, crafter);
    const { least, most } = rangeOf(row.dice);
    const { check, plan } = planStudy(context, {
      discipline: system.discipline,
      modifiers: [
        ...modifier(t(modifying ? "weaver.invent.rise" : "weaver.invent.price", { points }), row.modifier),
        ...modifier(t("weaver.invent.modification"), modifying ? modificationBonus(crafter) : 0),
        ...modifier(t("weaver.invent.workspace"), workspaceBonus(workspace, crafter)),
        ...modifier(t("weaver.invent.kit"), kitBonus(kit)),
      ],
      seconds: least * row.unit,
      refusals: groundworkRefusals(actor, design, modifying),
    });
    return {
      ...plan,
      title: t(modifying ? "weaver.invent.modifyTitle" : "weaver.invent.title", { name }),
      img,
      input: { check, design: design.uuid, name, points, crafter, modifying, downtime },
      notes: [
        t("weaver.invent.between", { least: span(least * row.unit), most: span(most * row.unit) }),
        t("weaver.invent.needsGM"),
      ],
    };
  },
  *run(card, { check, design, name, points, downtime, ...way }) {
    const { actor } = check;
    card.verdict({ tone: "neutral", text: t("weaver.invent.proposed") });
    const options = [
      { id: "sound", label: t("weaver.invent.sound") },
      { id: "unsound", label: t("weaver.invent.unsound") },
    ];
    const { option } = yield* card.ask({
      key: "sound",
      actor: null,
      prompt: t("weaver.invent.prompt", { name }),
      options,
    });
    if (option !== "sound") return card.verdict({ tone: "failure", text: t("weaver.invent.unsound") });

    const { dice, unit } = inventionRow(points, way.crafter);
    const label = t("weaver.invent.time", { dice: formatAmount(dice), unit: span(unit) });
    const seconds = unit * (yield* rollAmount(card, { key: "time", actor, label }, dice));
    card.say(t("weaver.invent.took", { time: span(seconds) }));
    if (downtime !== undefined && seconds > downtime)
      card.say(t("weaver.invent.overruns", { time: span(seconds - downtime) }));

    const roll = yield* check3d6(card, check);
    card.verdict(roll);
    if (roll.outcome === "criticalFailure") yield* criticalFailure(card, actor);
    if (!roll.success) return card.say(t("weaver.study.wasted"));

    const die = yield* rollAmount(
      card,
      { key: "flaws", actor, label: t("weaver.invent.flaws"), secret: true },
      ONE_DIE,
    );
    const made = workmanship(die, roll.margin, way);
    const quirks = yield* rollQuirks(card, actor, roll.outcome === "criticalSuccess" ? 0 : made.quirks);
    card.say(t("weaver.invent.yields", { name, scrolls: made.scrolls }));
    // Listed, so that Undo objects once the scroll has been used.
    card.set(name, design, "system.state", "scroll");
    for (const [field, value] of Object.entries({ copies: made.scrolls, quirks }))
      card.set(name, design, `system.${field}`, value, { shown: "never" });
  },
});
