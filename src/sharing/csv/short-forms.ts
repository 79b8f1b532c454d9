/** The way a player would write an Aspect, a modifier, a roll or an effect. */
import * as v from "valibot";
import { parseAmount } from "../../rules/dice/amount.ts";
import { Effect, EFFECT_FIELDS } from "../../rules/effects/effect.ts";
import { type Shape, shapeAt, shapeOf } from "../../rules/schema/index.ts";
import { t, type Text } from "../../rules/text.ts";
import { DAY, HOUR, MINUTE, WEEK } from "../../rules/units.ts";
import { Spell } from "../../rules/weaver/spell.ts";
import { Weave } from "../../rules/witch/weave.ts";
import type { Data } from "../entry.ts";
import { optionOf, spaced } from "./words.ts";

export interface ShortForm {
  /** Nothing, if the words are not in this form. */
  read(words: string): Data | undefined;
  /** It need not say everything: the cell adds `key=value` for the rest. */
  write(value: Data): string;
  example: Text;
}

const bracketed = (open: string, value: unknown, close: string) =>
  typeof value === "string" && value ? ` ${open}${value}${close}` : "";

const ASPECT: ShortForm = {
  read(words) {
    const [, name, subAspect = "", discipline = ""] =
      /^([^(),[]+)(?:\(([^()]*)\) ?)?(?:\[([^\]]*)\])?$/.exec(words) ?? [];
    return name
      ? { name: name.trim(), subAspect: subAspect.trim(), discipline: discipline.trim() }
      : undefined;
  },
  write: ({ name, subAspect, discipline }) =>
    `${String(name)}${bracketed("(", subAspect, ")")}${bracketed("[", discipline, "]")}`,
  example: t("sharing.example.aspect"),
};

/** A spreadsheet writes a lone `-20%` as `-20.00%`, and a word processor makes any dash of a minus. */
const COST =
  /(?:(?<![\d+−\p{Pd}])(\+ ?|[−\p{Pd}])|(?<![\w.,+−\p{Pd}]))(\d{1,6})(?:[.,]0+)? ?%[)\]]?(?: ?[x×*] ?(\d{1,4}))?$/iu;

const MODIFIER: ShortForm = {
  read(words) {
    const cost = COST.exec(words);
    if (!cost) return undefined;
    const [, sign = "+", percent, levels = 1] = cost;
    const name = words.slice(0, cost.index).replace(/ ?[,:([]? ?$/, "");
    // Two modifiers must not pass for one, and a dash with a space after it may or may not be a minus.
    if (/% ?[)\]]?,|[+−\p{Pd}] ?\d+ ?%|[−\p{Pd}]$/u.test(name)) return undefined;
    return { name, percent: (sign.startsWith("+") ? 1 : -1) * Number(percent), levels: Number(levels) };
  },
  write: ({ name, percent, levels }) =>
    `${String(name)} ${Number(percent) < 0 ? "" : "+"}${String(percent)}%${levels === 1 ? "" : ` x${String(levels)}`}`,
  example: t("sharing.example.modifier"),
};

function chosen(group: Shape | undefined, field: string, typed: string): string | undefined {
  const shape = group && shapeAt(group, field);
  return shape?.kind === "choice" ? optionOf(shape.options, typed) : undefined;
}

const ROLL_SHAPE = shapeAt(shapeOf(Weave.schema), "rolls.0");

const ROLL: ShortForm = {
  read(words) {
    const [, first = "", said = ""] = /^(\w+):? (.+)$/.exec(words) ?? [];
    const skill = chosen(ROLL_SHAPE, "skill", first);
    if (skill && /^\d{1,4}$/.test(said)) return { skill, difficulty: "stated", tn: Number(said) };
    const difficulty = chosen(ROLL_SHAPE, "difficulty", said);
    return skill && difficulty ? { skill, difficulty } : undefined;
  },
  write: ({ skill, difficulty, tn }) =>
    `${String(skill)} ${difficulty === "stated" ? String(tn) : spaced(String(difficulty))}`,
  example: t("sharing.example.roll"),
};

const UNITS = Object.entries({ week: WEEK, day: DAY, hour: HOUR, minute: MINUTE, second: 1 });

function lengthOf(seconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? ["second", 1];
  return `${seconds / size} ${unit}${seconds === size ? "" : "s"}`;
}

const NAMED: (keyof Effect)[] = ["damageType", "pool", "condition", "bonus"];

const fieldsOf = (kind: string) => Object.entries(EFFECT_FIELDS).find(([key]) => key === kind)?.[1] ?? [];

/** `damage 3d6 burning`, or `bonus +2 casting for 1 minute on self`. */
function readEffect(words: string): Data | undefined {
  const [, first = "", said = ""] = /^(\w+):? ?(.*)$/s.exec(words) ?? [];
  const kind = chosen(shapeOf(Effect), "kind", first);
  if (!kind) return undefined;
  if (kind === "prose") return { kind, text: said };
  const fields = fieldsOf(kind);
  const effect: Data = { kind };
  const rest = ` ${said}`
    .replace(/ on (self|target)\b/i, (_, on: string) => ((effect.on = on.toLowerCase()), ""))
    .replace(/ for (\d{1,12}) ?([a-z]+?)s?\b/i, (whole, count: string, unit: string) => {
      const size = UNITS.find(([name]) => name.startsWith(unit.toLowerCase()))?.[1];
      if (!size || !fields.includes("seconds")) return whole;
      effect.seconds = Number(count) * size;
      return "";
    })
    .replace(/ [+−-]?\d{0,6}d?\d{0,3}(?: ?[+−-] ?\d+)?(?= |$)/i, (amount) => {
      if (!parseAmount(amount) || !fields.includes("amount")) return amount;
      effect.amount = amount.trim();
      return "";
    })
    .trim();
  const named = fields.find((field) => NAMED.includes(field));
  if (!named) return rest ? undefined : effect;
  // Only damage has a type that goes without saying.
  if (!rest) return kind === "damage" ? effect : undefined;
  const option = chosen(shapeOf(Effect), named, rest);
  return option ? { ...effect, [named]: option } : undefined;
}

const EFFECT: ShortForm = {
  read: readEffect,
  write(value) {
    const effect = v.parse(Effect, value);
    if (effect.kind === "prose") return `prose: ${effect.text}`;
    const fields = EFFECT_FIELDS[effect.kind];
    return [
      effect.kind,
      fields.includes("amount") && effect.amount,
      ...fields.filter((field) => NAMED.includes(field)).map((field) => spaced(String(effect[field]))),
      fields.includes("seconds") && effect.seconds && `for ${lengthOf(effect.seconds)}`,
      effect.on === "self" && "on self",
    ]
      .filter(Boolean)
      .join(" ");
  },
  example: t("sharing.example.effect"),
};

const SPELL = shapeOf(Spell.schema);

const SHORT_FORMS = new Map([
  [shapeAt(SPELL, "aspects.0"), ASPECT],
  [shapeAt(SPELL, "modifiers.0"), MODIFIER],
  [ROLL_SHAPE, ROLL],
  [shapeOf(Effect), EFFECT],
]);

export const shortFormOf = (shape: Shape): ShortForm | undefined => SHORT_FORMS.get(shape);

/** Whether a comma may stand for the semicolon between a list's items, as none of them holds one. */
export const takesCommas = (item: Shape): boolean => item.kind !== "group" || shortFormOf(item) === ASPECT;
