import { isEqual } from "es-toolkit";
import type { Card } from "../../rules/pipeline/card.ts";
import type { Applied, Change } from "../../rules/pipeline/changes.ts";
import type { Table } from "./table.ts";

export interface Owed {
  /** Written, but no longer wanted. Newest first. */
  reversals: Applied[];
  /** Wanted, but not yet written. */
  changes: Change[];
}

/** The difference between what a card says and what it has done. Committing, retrying, amending and undoing all settle this. */
export function owedBy({ ledger, result, undone }: Card): Owed {
  const unmatched = [...ledger];
  const changes = (undone ? [] : result.changes).filter((change) => {
    const index = unmatched.findIndex((entry) => isEqual(entry.change, change));
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
  return { reversals: unmatched.toReversed(), changes };
}

export const asksTheDeleted = ({ world }: Pick<Table, "world">, { result }: Card): boolean =>
  result.requests.some(({ actor }) => actor !== null && !world.actor(actor));

export const CARD_STATES = ["done", "waiting", "failed", "undone"] as const;

export function stateOf(card: Card): (typeof CARD_STATES)[number] {
  if (card.failed) return "failed";
  if (card.undone) return "undone";
  const { reversals, changes } = owedBy(card);
  return card.result.requests.length || reversals.length || changes.length ? "waiting" : "done";
}
