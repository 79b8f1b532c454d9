import type { Effect } from "../effects/effect.ts";
import { idOf, type Pool } from "../model/documents.ts";
import { itemsOf } from "../model/kinds.ts";
import { poolOf } from "../model/pools.ts";
import { t, type Text } from "../text.ts";
import type { CasterDoc } from "./data/fields.ts";
import { type Trait, Substance } from "./data/items.ts";

/** A substance that a caster can draw on. `value` is its Item's id, so that it can be picked in a form. */
export interface Stock {
  value: string;
  label: Text;
  pool: Pool;
  traits: Partial<Record<Trait, number>>;
  shortRest: number;
  effects: Effect[];
}

/** The preferred substance comes first. */
export function stocksOf(actor: CasterDoc): [Stock, ...Stock[]] {
  const { preferred, substance: plain } = actor.system;
  const [first, ...rest] = itemsOf(actor, Substance)
    .map(({ uuid, name, system: { substance, capacity, traits, shortRest, effects } }) => ({
      value: idOf(uuid),
      label: name,
      pool: {
        ...poolOf({ uuid }, "substance", substance.value, capacity),
        label: t("caster.stock", { name }),
      },
      traits,
      shortRest,
      effects,
    }))
    .toSorted((a, b) => Number(b.value === preferred) - Number(a.value === preferred));
  if (first) return [first, ...rest];
  const pool = poolOf(actor, "substance", plain.value, plain.capacity);
  return [{ value: "plain", label: t("caster.plain"), pool, traits: {}, shortRest: 0, effects: [] }];
}
