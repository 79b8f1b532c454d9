import { CASTER } from "./caster/index.ts";
import { COMMON_ITEMS } from "./common/items.ts";
import { describe } from "./model/describe.ts";
import type { ActorDoc } from "./model/documents.ts";
import type { ActorBase, ActorKind, ItemKind, Rollable } from "./model/kinds.ts";
import { APPLY_AT_ONCE, defineSetting, type Setting, TABLE_STYLE, WILD_ONE } from "./model/settings.ts";
import type { Subject } from "./model/subject.ts";
import { Npc } from "./npc/npc.ts";
import { flag } from "./schema/index.ts";
import { WEAVER } from "./weaver/index.ts";
import { WITCH } from "./witch/index.ts";

const TRADITIONS = [WEAVER, WITCH, CASTER];

export const ACTOR_KINDS: ActorKind<ActorBase>[] = [...TRADITIONS.map(({ actor }) => actor), Npc];

export const ITEM_KINDS: ItemKind[] = [...TRADITIONS.flatMap(({ items }) => items), ...COMMON_ITEMS];

/** Whether the table plays each tradition, by its id. */
export const SHOWN = new Map(
  TRADITIONS.map(({ actor: { type } }) => [type, defineSetting({ id: `show_${type}`, schema: flag(true) })]),
);

export const SETTINGS: Setting[] = [
  TABLE_STYLE,
  APPLY_AT_ONCE,
  ...SHOWN.values(),
  WILD_ONE,
  ...TRADITIONS.flatMap(({ settings }) => settings),
];

export const actorKind = (type: string | undefined) => ACTOR_KINDS.find((kind) => kind.type === type);

export const itemKind = (type: string): ItemKind | undefined => ITEM_KINDS.find((kind) => kind.type === type);

/** The tradition that an actor or item type belongs to, if only one can use it. */
export const traditionOf = (type: string): string | undefined =>
  TRADITIONS.find(({ actor, items }) => actor.type === type || items.some((kind) => kind.type === type))
    ?.actor.type;

export function subjectOf(actor: ActorDoc): Subject | undefined {
  for (const kind of ACTOR_KINDS) if (kind.is(actor)) return describe(actor, kind.body(actor));
  return undefined;
}

export const rollablesOf = (actor: ActorDoc): Rollable[] =>
  ACTOR_KINDS.flatMap((kind) => (kind.is(actor) ? kind.rollables(actor) : []));
