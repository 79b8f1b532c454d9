import * as v from "valibot";
import { type Entries, FORMAT, type Group, group, html, int, optionalNumber, text } from "../schema/index.ts";
import type { Text } from "../text.ts";
import type { ActorDoc, Doc } from "./documents.ts";
import type { Body } from "./subject.ts";

/** One Actor or Item type. Its TypeScript type, Foundry fields, form and JSON Schema all come from `schema`. */
export interface Kind<System = unknown> {
  type: string;
  schema: v.GenericSchema<unknown, System>;
  icon: string;
  is(doc: { type: string }): doc is Doc<System>;
}

export interface ItemKind<System = unknown> extends Kind<System> {
  /** The procedure that clicking it, or its hotbar macro, starts. */
  use?: string;
  /** Procedures read its `world.catalogue`, so that is fetched before any is planned. */
  catalogue?: boolean;
  /** Grimoire files carry it. */
  shareable?: boolean;
  /** Keys of `system` that belong to one character's copy: never exported, and kept on a refresh. */
  personal?: readonly string[];
  /** Why it cannot work as written. Packs and imports refuse these; sheets flag them. */
  problems?(system: System): Text[];
}

/** Something that rolls with one click, in the actor's own style. */
export interface Rollable {
  /** Stable, so that macros and journal links can name it: `st`, `dodge`, or a skill Item's name. */
  id: string;
  label: Text;
  value: number;
  /** Resistance rolls take no penalty from shock or the like, and can be made while unable to act. */
  passive?: boolean;
}

export interface ActorKind<System = unknown> extends Kind<System> {
  is(doc: { type: string }): doc is ActorDoc<System>;
  /** The pool on the token's second bar. One with no maximum names its `.value`, which the HUD shows as a number. */
  bar?: string;
  body(actor: ActorDoc<System>): Body;
  rollables(actor: ActorDoc<System>): Rollable[];
}

export type SystemOf<K extends Kind> = v.InferOutput<K["schema"]>;

const ITEM_BASE = { format: int(FORMAT), description: html() };

const overrides = (options = {}) =>
  group({
    mind: optionalNumber(options),
    body: optionalNumber(options),
    evade: optionalNumber(options),
    initiative: optionalNumber({ ...options, integer: false }),
  });

/** Replaces a converted defence against attackers of each style. */
export const Overrides = group({
  gurps: overrides(),
  d6: overrides({ dieCode: true, min: 3 }),
  d20: overrides(),
});

const ACTOR_BASE = {
  format: int(FORMAT),
  notes: html(),
  /** The procedure that its player has chosen for the next downtime. */
  activity: text(),
  /** Where Active Effects add. */
  bonus: group({
    rolls: int(),
    casting: int(),
    attack: int(),
    damage: int(),
    mind: int(),
    body: int(),
    evade: int(),
    initiative: int(),
    armour: int(),
    visDefence: int(),
  }),
  overrides: Overrides,
  /** Gives a Vis defence to someone who has none, or replaces a caster's. */
  visDefence: optionalNumber(),
};

type Stored<E extends Entries> = v.InferOutput<Group<E>>;
export type ActorBase = Stored<typeof ACTOR_BASE>;

export function defineItem<const E extends Entries>({
  fields,
  ...kind
}: { fields: E } & Omit<ItemKind<NoInfer<Stored<typeof ITEM_BASE & E>>>, "schema" | "is">): ItemKind<
  Stored<typeof ITEM_BASE & E>
> {
  const is = (doc: { type: string }): doc is Doc<Stored<typeof ITEM_BASE & E>> => doc.type === kind.type;
  return { ...kind, schema: group({ ...ITEM_BASE, ...fields }), is };
}

/** An actor with these fields beside those that all actors share. */
export type ActorWith<E extends Entries> = ActorDoc<Stored<typeof ACTOR_BASE & E>>;

export function defineActor<const E extends Entries>({
  fields,
  ...kind
}: { fields: E } & Omit<ActorKind<NoInfer<Stored<typeof ACTOR_BASE & E>>>, "schema" | "is">): ActorKind<
  Stored<typeof ACTOR_BASE & E>
> {
  const is = (doc: { type: string }): doc is ActorWith<E> => doc.type === kind.type;
  return { ...kind, schema: group({ ...ACTOR_BASE, ...fields }), is };
}

export const itemsOf = <System>(actor: ActorDoc, kind: Kind<System>): Doc<System>[] =>
  actor.items.filter((item) => kind.is(item));

export const defaultsOf = <System>(kind: Kind<System>): System => v.parse(kind.schema, {});
