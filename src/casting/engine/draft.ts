import { isPlainObject } from "es-toolkit";
import { actorUuidOf } from "../../rules/model/documents.ts";
import type { Applied, Change } from "../../rules/pipeline/changes.ts";
import { holds, setAt, valueAt } from "../../rules/paths.ts";
import { endedByCard, isRevoked } from "./history.ts";
import type { Source, Table, Write } from "./table.ts";

interface Sheet {
  stored: Source | undefined;
  /** Undefined once deleted. */
  current: Source | undefined;
  values: Source;
}

type Delta = Extract<Change, { op: "delta" }>;

/** A value already beyond a limit is not pulled back by a change in the other direction. */
const bounded = (value: number, from: number, { min, max }: Delta) =>
  Math.min(Math.max(value, Math.min(min ?? -Infinity, from)), Math.max(max ?? Infinity, from));

/** Works changes out against the stored documents, and nets them to one write for each. */
export class Draft {
  readonly #table: Table;
  readonly #sheets = new Map<string, Sheet>();
  #seconds = 0;

  constructor(table: Table) {
    this.#table = table;
  }

  apply(change: Change): Applied {
    if (change.op === "clock") {
      this.#seconds += change.amount;
      return { change };
    }
    const sheet = this.#sheet(change.doc);
    if (change.op === "effect" || change.op === "item") {
      const parent = change.op === "effect" ? change.spec.flags?.parent : undefined;
      const needs = [actorUuidOf(change.doc), ...(parent ? [parent] : [])];
      if (needs.some((uuid) => !this.#sheet(uuid).current)) return { change, void: true };
      sheet.current ??= this.#table.build(change);
      return { change };
    }
    if (!sheet.current) return { change, void: true };
    if (change.op === "delete") {
      const before = this.#whole(sheet);
      Object.assign(sheet, { current: undefined, values: {} });
      return { change, before };
    }
    const before = this.#read(change) ?? null;
    if (change.op === "set") return { change, before, after: (sheet.values[change.path] = change.value) };
    const from = Number(before);
    return {
      change,
      before: from,
      after: (sheet.values[change.path] = bounded(from + change.amount, from, change)),
    };
  }

  /** Whether reversing this would overwrite something that has happened since. */
  conflicts({ change, after, void: nothing }: Applied): boolean {
    if (nothing || change.op === "clock" || change.op === "delta" || change.op === "delete") return false;
    if (!this.#sheet(actorUuidOf(change.doc)).current) return false;
    const sheet = this.#sheet(change.doc);
    if (change.op === "set") return change.shown !== "never" && !holds(this.#read(change), after);
    const now = this.#whole(sheet);
    if (change.op === "item") {
      // The server cleans HTML, so a description may differ without anyone having edited it.
      const { description: _, ...system } = change.spec.system;
      return !now || !holds(now.system, system);
    }
    const { flags = {} } = change.spec;
    if (now) return !holds(valueAt(now, "flags.triweave"), flags);
    // A plain condition that has been cleared away by hand leaves nothing to undo.
    return Boolean(flags.sustain ?? flags.data) || endedByCard(this.#table, change.doc);
  }

  reverse({ change, before, after, void: nothing }: Applied): void {
    if (nothing) return;
    if (change.op === "clock") return void (this.#seconds -= change.amount);
    const sheet = this.#sheet(change.doc);
    if (change.op === "effect" || change.op === "item")
      Object.assign(sheet, { current: undefined, values: {} });
    else if (change.op === "delete") {
      const wanted = this.#sheet(actorUuidOf(change.doc)).current && !isRevoked(this.#table, change.doc);
      if (wanted && isPlainObject(before)) sheet.current ??= before;
    } else if (!sheet.current) return;
    else if (change.op === "delta") {
      const from = Number(this.#read(change));
      const back = from - (Number(after) - Number(before));
      sheet.values[change.path] = from === after ? before : bounded(back, from, change);
    } else if (change.shown !== "never" || holds(this.#read(change), after))
      sheet.values[change.path] = before;
  }

  /** With no write that would change nothing, since one of those may cancel a batch. */
  writes(): Write[] {
    const writes = [...this.#sheets].flatMap(([doc, sheet]): Write[] => {
      const { stored, current } = sheet;
      if (!current) return stored ? [{ action: "delete", doc }] : [];
      if (!stored) return [{ action: "create", doc, source: this.#whole(sheet) ?? current }];
      const changed = Object.entries(sheet.values).filter(
        ([path, value]) => !holds(valueAt(stored, path), value),
      );
      return changed.length ? [{ action: "update", doc, values: Object.fromEntries(changed) }] : [];
    });
    return this.#seconds ? [...writes, { action: "clock", doc: "clock", seconds: this.#seconds }] : writes;
  }

  #sheet(doc: string): Sheet {
    let sheet = this.#sheets.get(doc);
    if (!sheet) {
      const stored = this.#table.source(doc);
      this.#sheets.set(doc, (sheet = { stored, current: stored, values: {} }));
    }
    return sheet;
  }

  #read({ doc, path }: { doc: string; path: string }): unknown {
    const { values, current } = this.#sheet(doc);
    return path in values ? values[path] : valueAt(current, path);
  }

  #whole({ current, values }: Sheet): Source | undefined {
    const whole = structuredClone(current);
    if (whole) for (const [path, value] of Object.entries(values)) setAt(whole, path, value);
    return whole;
  }
}
