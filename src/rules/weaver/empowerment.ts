import { maxBy, sumBy } from "es-toolkit";
import { type Doc, idOf } from "../model/documents.ts";
import { itemsOf, type SystemOf } from "../model/kinds.ts";
import { sameName } from "../names.ts";
import type { WeaverDoc } from "./fields.ts";
import { Empowerment } from "./items.ts";
import { fifthOf } from "./price.ts";

export const PREPARATIONS = ["temporary", "desperate"] as const;
export type Preparation = (typeof PREPARATIONS)[number];

export interface Instance {
  id: string;
  doc: Doc<SystemOf<typeof Empowerment>>;
  level: number;
  worth: number;
  role: "main" | "independent" | "alternative";
  paid: number;
}

/** 4 points for the slot and 2 for each level. */
export const worthOf = (level: number): number => 4 + 2 * level;

/** The lowest level of Empowerment that lets a spell of this full price be known or prepared. */
export function levelsNeeded(full: number): Record<Preparation | "known", number> {
  const byWorth = Math.max(1, Math.ceil((full - worthOf(0)) / 2));
  return { known: byWorth, temporary: Math.max(1, full), desperate: byWorth };
}

/** A weaver's instances in one discipline. */
export function instancesOf(actor: WeaverDoc, discipline: string): Instance[] {
  const docs = itemsOf(actor, Empowerment).filter(({ system }) => sameName(system.discipline, discipline));
  // Among equals, one not marked independent is the main one, so that the mark keeps its meaning.
  const main = maxBy(docs, ({ system }) => 2 * system.level - Number(system.independent));
  return docs.map((doc) => {
    const { level, independent } = doc.system;
    const role = doc === main ? "main" : independent ? "independent" : "alternative";
    const worth = worthOf(level);
    return {
      id: idOf(doc.uuid),
      doc,
      level,
      worth,
      role,
      paid: role === "alternative" ? fifthOf(worth) : worth,
    };
  });
}

export const mainOf = (instances: Instance[]): Instance | undefined =>
  instances.find(({ role }) => role === "main");

export const paidFor = (instances: Instance[]): number => sumBy(instances, ({ paid }) => paid);

/** Each instance paid in full keeps one spell active. */
export const placesOf = (instances: Instance[]): Instance[] =>
  instances.filter(({ role }) => role !== "alternative");

export const canKnow = (instances: Instance[], full: number): boolean =>
  full <= (mainOf(instances)?.worth ?? 0);

export const canPrepare = ({ level }: Instance, how: Preparation, full: number): boolean =>
  level >= levelsNeeded(full)[how];

/** How many basic spells come free with a main instance of this level. */
export const freeSpellCount = (level: number): number => Math.max(1, Math.floor(level / 5));
