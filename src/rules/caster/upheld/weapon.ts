import { sumBy } from "es-toolkit";
import * as v from "valibot";
import { type Amount, formatAmount } from "../../dice/amount.ts";
import { type Modifier, modifier, sumOf } from "../../dice/modifiers.ts";
import { Effect } from "../../effects/effect.ts";
import { endSustained } from "../../effects/lasting.ts";
import { DAMAGE_TYPES } from "../../harm/damage-types.ts";
import { type ActorDoc, actorUuidOf, effectsTagged } from "../../model/documents.ts";
import { bonusesTo, type Subject } from "../../model/subject.ts";
import type { ChangeNotes } from "../../pipeline/changes.ts";
import { impossible } from "../../pipeline/procedure.ts";
import type { Script } from "../../pipeline/script.ts";
import { t, Text } from "../../text.ts";
import { ABILITIES } from "../data/abilities.ts";
import type { CasterDoc } from "../data/fields.ts";
import { abilityOf, traitsOf, proficiencyOf } from "../numbers.ts";
import { Implicit } from "./implicits.ts";

export const UPHELD = "upheld";
const VIS_A_BONUS = 10;

/** An upheld weapon, as stored on its sustained effect. */
export const Upheld = v.object({
  /** Lower is older. */
  order: v.number(),
  dice: v.object({ count: v.number(), sides: v.number(), add: v.number() }),
  damageType: v.picklist(DAMAGE_TYPES),
  ability: v.picklist(ABILITIES),
  reach: v.number(),
  substance: v.object({
    label: Text,
    traits: v.object({ weaponAttack: v.number(), weaponDamage: v.number() }),
  }),
  riders: v.array(Effect),
  implicit: Implicit,
  /** The Vis that shaped it, and all that it has been fed since. */
  base: v.number(),
  fed: v.number(),
  feeding: v.picklist(["justShaped", "open", "spent"]),
  infusion: v.number(),
  /** The last turn paid for, so that a rewound tracker never bills it again. */
  paid: v.object({ at: v.number(), combat: v.string(), round: v.number() }),
});
export type Upheld = v.InferOutput<typeof Upheld>;

export interface Weapon {
  uuid: string;
  name: string;
  img: string;
  data: Upheld;
}

/** Oldest first. */
export const weaponsOf = (actor: ActorDoc): Weapon[] =>
  effectsTagged(actor, UPHELD, Upheld).toSorted((a, b) => a.data.order - b.data.order);

/** The weapon that a procedure was started from, or with no source, the newest. */
export const weaponAt = (actor: ActorDoc, source: string | undefined): Weapon | undefined =>
  weaponsOf(actor).findLast(({ uuid }) => !source || uuid === source);

export const NO_WEAPON = impossible(t("caster.refusal.noWeapon"));

type Fed = Pick<Upheld, "base" | "fed">;
export const upholdCostOf = ({ base, fed }: Fed): number => base + fed;
export const fedBonusOf = ({ fed }: Fed): number => Math.floor(fed / VIS_A_BONUS);
export const costText = (weapon: Fed): Text => t("caster.upheld.cost", { vis: upholdCostOf(weapon) });

/** How many more turns this much Vis upholds all of these. */
export const turnsLeft = (vis: number, weapons: Fed[]): number =>
  Math.max(0, Math.floor(vis / Math.max(1, sumBy(weapons, upholdCostOf))));

export const attackOf = (actor: CasterDoc, { ability, substance }: Upheld): Modifier[] => [
  abilityOf(actor, ability),
  ...proficiencyOf(actor),
  ...traitsOf(actor, "weaponAttack", substance),
];

/** What a hit deals: `modifiers` on top of the dice, and `amount` with them added in. */
export function damageOf(actor: CasterDoc, self: Subject, weapon: Upheld) {
  const modifiers = [
    abilityOf(actor, weapon.ability),
    ...modifier(t("field.caster.castingBonus"), actor.system.castingBonus),
    ...modifier(t("caster.upheld.fed"), fedBonusOf(weapon)),
    ...modifier(t("caster.upheld.infusion"), weapon.infusion),
    ...traitsOf(actor, "weaponDamage", weapon.substance),
    ...bonusesTo(self, "damage"),
  ];
  const amount: Amount = { ...weapon.dice, add: weapon.dice.add + sumOf(modifiers) };
  return { modifiers, amount, formula: formatAmount(amount) };
}

export function store<Key extends keyof Upheld>(
  card: Script,
  weapon: string,
  key: Key,
  value: Upheld[Key],
  { label = "", ...notes }: ChangeNotes & { label?: Text } = { shown: "never" },
): void {
  card.set(label, weapon, `flags.triweave.data.${key}`, value, notes);
}

/** Its substance returns; its Vis and its bonus do not. */
export function reabsorb(card: Script, weapons: string[], why: Text): void {
  for (const weapon of weapons)
    endSustained(
      card,
      actorUuidOf(weapon),
      t("caster.upheld.reabsorbs", { why }),
      ({ uuid }) => uuid === weapon,
    );
}
