import { t, type Text } from "../text.ts";
import type { SpellData } from "./spell.ts";

// The modifiers that plainly change what a spell does. They are known by name, as a spell holds them.

export const INNATE_ATTACK = { kind: "attack", accuracy: 3, range: 100 } as const;

type Does = Pick<SpellData, "delivery" | "effects">;

interface Tuning {
  /** Its group is the number in the name, if there is one. */
  named: RegExp;
  /** The phrase that names the field. */
  field: string;
  gives(levels: number, number: number): number;
  read(spell: Does): (number | null)[];
  write(spell: Does, value: number): Does;
}

const ofDelivery = (field: "accuracy" | "range" | "area"): Omit<Tuning, "named" | "gives"> => ({
  field: `field.spell.delivery.${field}`,
  // Only an attack is known to start from these numbers. Another advantage has a reach of its own.
  read: ({ delivery }) => (delivery.kind === "attack" ? [delivery[field]] : []),
  write: ({ delivery, effects }, value) => ({ effects, delivery: { ...delivery, [field]: value } }),
});

const harms = ({ kind, on }: Does["effects"][number]) => kind === "damage" && on === "target";

const { accuracy, range } = INNATE_ATTACK;
const TUNINGS: Tuning[] = [
  { named: /^Accurate$/i, gives: (levels) => Math.min(99, accuracy + levels), ...ofDelivery("accuracy") },
  { named: /^Inaccurate$/i, gives: (levels) => Math.max(0, accuracy - levels), ...ofDelivery("accuracy") },
  { named: /^Area Effect$/i, gives: (levels) => 2 ** Math.min(20, levels), ...ofDelivery("area") },
  { named: /^Increased Range \([×x]([1-9]\d*)\)$/i, gives: (_, by) => range * by, ...ofDelivery("range") },
  {
    named: /^Reduced Range \(1\/([1-9]\d*)\)$/i,
    gives: (_, by) => Math.ceil(range / by),
    ...ofDelivery("range"),
  },
  {
    named: /^Armou?r Divisor \((\d+)\)$/i,
    field: "field.effect.divisor",
    gives: (_, divisor) => divisor,
    read: ({ effects }) => effects.filter(harms).map(({ divisor }) => divisor),
    write: ({ delivery, effects }, divisor) => ({
      delivery,
      effects: effects.map((effect) => (harms(effect) ? { ...effect, divisor } : effect)),
    }),
  },
];

function tuningOf({ name, levels }: SpellData["modifiers"][number]) {
  const tuning = TUNINGS.find(({ named }) => named.test(name));
  return tuning && { ...tuning, name, value: tuning.gives(levels, Number(tuning.named.exec(name)?.[1])) };
}

const fieldOf = (name: string) => TUNINGS.find(({ named }) => named.test(name))?.field;

/** Two modifiers that set one field, such as two armour divisors, cannot both be had. */
export const areRivals = (one: string, other: string): boolean =>
  fieldOf(one) !== undefined && fieldOf(one) === fieldOf(other);

/** What the spell does once these modifiers have had their say. */
export const tuned = ({ delivery, effects }: Does, modifiers: SpellData["modifiers"]): Does =>
  modifiers
    .flatMap((modifier) => tuningOf(modifier) ?? [])
    .reduce((does, tuning) => tuning.write(does, tuning.value), { delivery, effects });

/** Where the spell does something other than its modifiers say. The GM may have meant it, so nothing is refused. */
export const mismatchesOf = (spell: SpellData): Text[] =>
  spell.modifiers
    .flatMap((modifier) => tuningOf(modifier) ?? [])
    .filter((tuning) => tuning.read(spell).some((value) => value !== tuning.value))
    .map(({ name, field, value }) => t("weaver.forge.mismatch", { name, field: t(field), value }));

/** Damage of one die for each level keeps step with the levels. */
export function withLevels(
  { base, effects }: SpellData,
  levels: number,
): Pick<SpellData, "base" | "effects"> {
  const perLevel = new RegExp(`^${base.levels}d6?$`, "i");
  return {
    base: { ...base, levels },
    effects: effects.map((effect) =>
      effect.kind === "damage" && perLevel.test(effect.amount) ? { ...effect, amount: `${levels}d` } : effect,
    ),
  };
}
