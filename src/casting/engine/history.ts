import type { Applied } from "../../rules/pipeline/changes.ts";
import type { Table } from "./table.ts";

// Cards may be undone in any order, so one card's undo must know what the others did to the same document.

export const creates = ({ change, void: nothing }: Applied): boolean =>
  !nothing && (change.op === "effect" || change.op === "item");

/** Whether a card that still stands has deleted this. */
export const endedByCard = (table: Table, doc: string): boolean =>
  table
    .cardsNaming(doc)
    .some(({ ledger }) =>
      ledger.some(({ change, void: nothing }) => !nothing && change.op === "delete" && change.doc === doc),
    );

/** Whether the card that created this has since taken it back. */
export const isRevoked = (table: Table, doc: string): boolean =>
  table
    .cardsNaming(doc)
    .some(
      ({ revoked, ledger }) =>
        revoked?.includes(doc) && !ledger.some((entry) => creates(entry) && entry.change.doc === doc),
    );
