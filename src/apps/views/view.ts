import type { ActorDoc, Doc } from "../../rules/model/documents.ts";
import type { Subject } from "../../rules/model/subject.ts";
import type { World } from "../../rules/model/world.ts";
import type { Part } from "../../rules/pipeline/card.ts";
import type { Choices } from "../../rules/pipeline/form.ts";
import type { Text } from "../../rules/text.ts";

// A sheet is described as plain data, and one set of templates draws them all.

export type Deed =
  /** Starts a procedure for the sheet's actor. It can be dragged to the hotbar; Shift, or `quick`, skips its dialog. */
  | { run: string; actor?: string; source?: string; choices?: Choices; quick?: boolean }
  | { open: string }
  /** Writes fields by dotted path. Lists are written whole. */
  | { update: string; values: Record<string, unknown> }
  /** Adds an item to the sheet's actor. */
  | { create: string; name?: string; img?: string; system?: Record<string, unknown> }
  | { remove: string }
  | { call(): unknown };

export type Action = Deed & {
  label: Text;
  /** A Font Awesome name without its prefix, such as `fire`. */
  icon?: string;
  /** Shows the icon alone, with the label as its tooltip. */
  compact?: boolean;
  hint?: Text;
  /** Why it cannot be used now. */
  disabled?: Text;
};

/**
 * An input bound to a stored field, which may be a whole group or list. Its control and its label,
 * the phrase `field.<type>.<path>` without list indices, come from the field's schema.
 */
export interface Input {
  /** The sheet's own document unless stated. */
  doc?: string;
  /** Under `system`, such as `attributes.st`. */
  path: string;
  label?: Text;
  /** Stays an input in play mode. */
  always?: boolean;
}

export interface Stat {
  label: Text;
  value: Text;
  /** Its arithmetic, for the tooltip. */
  parts?: Part[];
  hint?: Text;
  /** What clicking it does in play mode. */
  action?: Deed;
  /** Shown beside it in edit mode. */
  input?: Input;
}

export interface Tag {
  label: Text;
  tone?: "accent" | "good" | "warning";
  hint?: Text;
}

export interface Row {
  /** An item's UUID gives the row dragging, opening and, in edit mode, deleting. */
  uuid?: string;
  img?: string;
  name: Text;
  detail?: Text;
  tags?: Tag[];
  stats?: Stat[];
  /** What clicking its name does in play mode. */
  action?: Deed;
  actions?: Action[];
  /** Small buttons under its name, such as presets. However many there are, the columns stay in line. */
  shortcuts?: Action[];
  problems?: Text[];
  /** Set in under the row above it. */
  nested?: boolean;
}

/** Its parts are drawn in the order that they have here. */
export interface Section {
  title?: Text;
  hint?: Text;
  /** Shares its line with a neighbour where there is room. */
  half?: boolean;
  actions?: Action[];
  /** The item type that its Add and Browse buttons give. */
  add?: string;
  /** Broken limits, each with its reason. */
  problems?: Text[];
  stats?: Stat[];
  /** Inputs in edit mode and on item sheets; labelled values in play mode. */
  inputs?: Input[];
  rows?: Row[];
  /** Sets short rows side by side where there is room. */
  columns?: boolean;
  /** Shown when `rows` is empty: how to fill it. */
  empty?: Text;
  /** Lines that add up. */
  ledger?: (Part & { strong?: boolean; locked?: boolean })[];
  /** A folded, searchable list to pick from. */
  picker?: { label: Text; entries: { name: string; detail?: Text; action: Deed }[] };
  /** The path of an HTML field to show and edit. */
  prose?: string;
}

export interface Tab {
  /** Named by the phrase `tab.<id>`. */
  id: string;
  icon: string;
  /** Called only for the tab that is showing. */
  sections(): Section[];
}

export interface Meter {
  /** The id of one of the actor's pools. */
  pool: string;
  /** A word beside the number, such as residue's tier. */
  note?: Text;
  parts?: Part[];
  /** Fuller is worse. */
  danger?: boolean;
  /** What fills the bar, for a pool with no maximum. */
  scale?: number;
}

export interface ActorView {
  subtitle: Text;
  meters: Meter[];
  /** A few numbers that stay in view under the meters. */
  vitals?: Stat[];
  /** Gear, effects and notes follow by themselves, and what is kept up leads the first tab. */
  tabs: Tab[];
  /** In place of a row for everything that is kept going, where the first tab lists some of it already. */
  sustained?: Row[];
  /** One page with no tabs. */
  single?: boolean;
}

export interface ViewContext {
  world: World;
  editing: boolean;
}

export interface ItemView {
  subtitle?: Text;
  /** In place of an input for every field. The description follows by itself. */
  sections?: Section[];
  /** A column that stays in view beside them. */
  aside?: Section[];
  /** Words to offer in text inputs, by path without list indices. */
  suggestions?: Record<string, string[]>;
  /** What dropping an item on the sheet does. */
  drop?(item: Doc): Deed | undefined;
}

/** A tradition's sheets. Each function gives undefined for a type that is not its own. */
export interface Views {
  actor(actor: ActorDoc, self: Subject, context: ViewContext): ActorView | undefined;
  item?(item: Doc, owner: ActorDoc | undefined, context: ViewContext): ItemView | undefined;
  /** What the GM's console lists for this actor, beside its pools and what it keeps up. */
  console?(actor: ActorDoc, world: World): Row[];
}
