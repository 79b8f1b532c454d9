import { sumBy } from "es-toolkit";
import { ATTRIBUTE_COSTS, BOUGHT_COSTS } from "../../rules/weaver/build.ts";
import { attunementOf } from "../../rules/weaver/stats.ts";
import type { Attribute, Feature } from "./format.ts";
import type { Build } from "./price.ts";

/** GCS's ids for what a weaver has, with the points that a level of each costs on their sheet. */
const LEVEL_COSTS = new Map(
  [...ATTRIBUTE_COSTS, ...BOUGHT_COSTS].map(([id, cost]): [string, number] =>
    id === "speed" ? ["basic_speed", 4 * cost] : [id, cost],
  ),
);

const ALIASES: Record<string, string> = { essence_attunement: "ea", essence_reserve: "er" };
const idOf = (id: string) => (Object.hasOwn(ALIASES, id) && ALIASES[id]) || id.toLowerCase();

export const isCarried = ({ attr_id }: Attribute): boolean => LEVEL_COSTS.has(idOf(attr_id));

/** Whether it is in the attributes and skill levels that GCS worked out, and that a weaver has. */
export const isApplied = ({ type, attribute, limitation }: Feature): boolean =>
  type === "skill_bonus" ||
  (type === "attribute_bonus" && limitation === "none" && LEVEL_COSTS.has(idOf(attribute)));

/** What a trait adds to attributes is in their values already, where the sheet charges for it. */
export const attributePoints = ({ leaf, levels, disabled }: Build): number =>
  Math.round(
    sumBy(disabled ? [] : leaf.row.features, ({ type, attribute, limitation, amount, per_level }) =>
      type === "attribute_bonus" && limitation === "none"
        ? (LEVEL_COSTS.get(idOf(attribute)) ?? 0) * amount * (per_level ? levels : 1)
        : 0,
    ),
  );

/** Read from each attribute's worked-out value: its definition is a script, which is never run. */
export function statsIn(list: Attribute[], traitLevels: { ea: number; er: number }) {
  const byId = new Map(list.map((attribute) => [idOf(attribute.attr_id), attribute]));
  const exactly = (id: string, base: number) => byId.get(id)?.calc.value ?? base + (byId.get(id)?.adj ?? 0);
  const value = (id: string, base: number) => Math.floor(exactly(id, base));
  const primary = (id: string) => Math.max(1, value(id, 10));

  const attributes = { st: primary("st"), dx: primary("dx"), iq: primary("iq"), ht: primary("ht") };
  const { st, dx, iq, ht } = attributes;
  const natural = attunementOf(iq, ht, 0);
  const ea = value("ea", natural + traitLevels.ea);
  const most = {
    hp: value("hp", st),
    fp: value("fp", ht),
    er: Math.max(ea, value("er", ea + traitLevels.er)),
  };
  const stats = { ...attributes, ea, will: value("will", iq), per: value("per", iq) };
  const bought = {
    hp: most.hp - st,
    fp: most.fp - ht,
    will: stats.will - iq,
    per: stats.per - iq,
    speed: Math.round(exactly("basic_speed", (dx + ht) / 4) * 4) - dx - ht,
    ea: ea - natural,
    er: most.er - ea,
  };
  const pool = (id: keyof typeof most) => Math.floor(byId.get(id)?.calc.current ?? most[id]);
  const pools = {
    hp: { value: pool("hp") },
    fp: { value: pool("fp") },
    er: { value: Math.max(0, pool("er")) },
  };
  // A GCS sheet that knows nothing of Essence must not undo what was bought in Foundry.
  const silent = (["ea", "er"] as const).filter((id) => !byId.has(id) && !traitLevels[id]);
  const stated = Object.keys(bought).filter((id) => !silent.some((each) => each === id));
  return {
    stats,
    system: { attributes, bought, ...pools },
    carries: ["attributes", ...stated.map((id) => `bought.${id}`)],
  };
}
