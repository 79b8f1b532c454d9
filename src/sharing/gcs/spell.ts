import { uniqBy } from "es-toolkit";
import * as v from "valibot";
import type { DamageType } from "../../rules/harm/damage-types.ts";
import { listOf, t, type Text } from "../../rules/text.ts";
import { isForbidden, Spell } from "../../rules/weaver/spell.ts";
import { tuned } from "../../rules/weaver/tuning.ts";
import type { Lore } from "../lore.ts";
import type { Draft } from "../reading.ts";
import { mandatoryAmong, profileShownBy } from "./mandatory.ts";
import { type Applied, type Build, inFull, multiplierOf, rounded, totalOf } from "./price.ts";
import { describe, wrapperOf } from "./rows.ts";

export type Note = (message: Text) => void;

/** Magic itself, for a trait that says nothing of what it weaves. */
export const UNSORTED = { name: "Essence", discipline: "Aethermancy", subAspect: "" };

/** GCS has no Aspects, so they are looked for in a trait's tags, its containers and its modifiers. */
function aspectsOf({ leaf, modifiers }: Build, lore: Lore, note: Note) {
  const labels = [...leaf.row.tags, ...leaf.within.map(({ row }) => row.name)];
  const rolls = modifiers.filter(({ name }) => /^requires?\b.*roll/i.test(name)).map(({ name }) => name);
  const words = [...labels, ...rolls].flatMap((label) => label.split(/[(),;:/]/));
  const named = words.flatMap((word) => lore.aspect(word) ?? []);
  const found = uniqBy(
    named.toSorted((a, b) => b.subAspect.length - a.subAspect.length),
    ({ name }) => name,
  );
  if (found.length > 0)
    return found.map(({ name, discipline, subAspect }) => ({ name, discipline, subAspect }));

  const discipline = words.map((word) => lore.discipline(word)).find(Boolean);
  const profile = profileShownBy(modifiers) ?? "standard";
  const likely = discipline
    ? lore.firstAspect((each) => each === discipline)
    : lore.firstAspect((each) => profile !== "standard" && each.profile === profile);
  const aspect = likely ? { name: likely.name, discipline: likely.discipline, subAspect: "" } : UNSORTED;
  note(t("sharing.note.noAspect", { aspect: aspect.name }));
  return [aspect];
}

/** A spell has whole numbers and no multipliers, so anything else is worked into one flat cost. */
function baseOf({ name, flat, perLevel, levels, factor }: Build, own: Applied[], note: Note) {
  const multiplier = multiplierOf(own) * factor;
  const folded = own
    .filter(({ kind, amount }) => kind !== "percent" && amount !== 0)
    .map((each) => each.name);
  if (folded.length > 0) note(t("sharing.note.folded", { modifiers: listOf(folded) }));
  const parts = { flat: flat * multiplier, perLevel: perLevel * multiplier, levels: perLevel ? levels : 1 };
  if (Object.values(parts).every((part) => Number.isInteger(part) && part >= 0)) return { name, ...parts };
  return { name, flat: rounded(parts.flat + parts.perLevel * levels) };
}

/** A spell's modifier is a whole percentage of all its cost. One that is not becomes the nearest that is. */
function modifierOf(modifier: Applied, { flat, perLevel, levels }: Build, note: Note) {
  const { name, kind, amount, affects } = modifier;
  if (kind !== "percent") return amount === 0 ? [{ name }] : [];
  const shares = { total: flat + perLevel * levels, base_only: flat, levels_only: perLevel * levels };
  const share = shares[affects] / shares.total;
  if (share === 1 && Number.isInteger(amount) && Number.isInteger(modifier.levels))
    return [{ name, percent: amount, levels: modifier.levels }];
  const percent = Math.round(totalOf(modifier) * share);
  note(t("sharing.note.restated", { modifier: name, percent }));
  return [{ name, percent }];
}

const DAMAGE: [RegExp, DamageType][] = [
  [/\bburn/i, "burning"],
  [/\bcor(?:\b|ros)/i, "corrosion"],
  [/\bcr(?:\b|ush)/i, "crushing"],
  [/\bcut/i, "cutting"],
  [/\bfat(?:\b|igue)/i, "fatigue"],
  [/\bimp(?:\b|al)/i, "impaling"],
  [/\bpi\+\+|huge pierc/i, "hugePiercing"],
  [/\bpi\+|large pierc/i, "largePiercing"],
  [/\bpi-|small pierc/i, "smallPiercing"],
  [/\bpi(?:\b|erc)/i, "piercing"],
  [/\btox/i, "toxic"],
];

/** An Innate Attack is a die for each level. Unmodified, it has Accuracy 3 and reaches 100 yards. */
function attackOf({ name, levels, leaf: { row } }: Build) {
  const weapon = row.weapons.find(({ range }) => range) ?? row.weapons[0];
  const isAttack = /^innate attack|^\w+(?: piercing)? attack\b/i.test(name) || weapon !== undefined;
  const damageType = DAMAGE.find(([pattern]) => pattern.test(weapon?.damage.type || name))?.[1];
  if (!isAttack || !damageType || !Number.isInteger(levels) || levels < 1 || levels > 100) return undefined;
  const range = weapon ? Number(/^(?:\d+\/)?(\d+)$/.exec(weapon.range.replaceAll(",", ""))?.[1] ?? 0) : 100;
  const accuracy = weapon ? Number(/^\d{1,2}\b/.exec(weapon.accuracy)?.[0] ?? 0) : 3;
  return {
    delivery: { kind: "attack", accuracy, range },
    effects: [{ kind: "damage", amount: `${levels}d`, damageType }],
  };
}

export const canBeSpell = ({ disabled, flat, perLevel, levels, points }: Build): boolean =>
  !disabled && points > 0 && flat + perLevel * levels > 0;

export function spellOf(build: Build, lore: Lore, note: Note): Draft {
  const { leaf, name, modifiers, points } = build;
  const aspects = aspectsOf(build, lore, note);
  const discipline = aspects[0]?.discipline ?? UNSORTED.discipline;
  const profile = profileShownBy(modifiers) ?? lore.discipline(discipline)?.profile ?? "standard";

  const mandatory = mandatoryAmong(modifiers, profile);
  const barred = modifiers.filter((each) => isForbidden(each.name));
  const own = modifiers.filter((each) => !mandatory.has(each) && !barred.includes(each));
  if (mandatory.size > 0)
    note(t("sharing.note.mandatory", { modifiers: listOf([...mandatory].map((each) => each.name)) }));
  for (const modifier of barred) note(t("sharing.note.barred", { modifier: modifier.name }));

  const attack = attackOf(build);
  if (leaf.row.weapons.length > 0 && !attack) note(t("sharing.note.weapons"));
  const description = describe(leaf.row, ...wrapperOf(leaf), ...own.filter(({ notes }) => notes).map(inFull));
  const system = {
    description,
    discipline,
    profile,
    aspects,
    base: baseOf(build, own, note),
    modifiers: own.flatMap((modifier) => modifierOf(modifier, build, note)),
    ...attack,
  };
  const read = attack && v.safeParse(Spell.schema, system);
  if (read?.success) Object.assign(system, tuned(read.output, read.output.modifiers));
  // Aspects, effects and words that were set in Foundry outlive the next import.
  return { where: leaf.path, name, type: Spell.type, system, points, carries: ["base", "modifiers"] };
}
