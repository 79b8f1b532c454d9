import { union } from "es-toolkit";
import { actorUuidOf } from "../../rules/model/documents.ts";
import type { Applied } from "../../rules/pipeline/changes.ts";
import { t, who } from "../../rules/text.ts";
import type { Authority } from "./authority.ts";
import { Draft } from "./draft.ts";
import { creates } from "./history.ts";
import { owedBy } from "./owed.ts";
import type { Posted, Refused, Table } from "./table.ts";

const CARD_ATTEMPTS = 3;

export interface Committed {
  posted: Posted;
  /** The changes that this commit wrote. */
  written: Applied[];
  /** False if the card itself could not be stored, so that only `posted` knows what was written. */
  saved: boolean;
  /** Whether any form of the card was stored by this commit. */
  stored: boolean;
}

/** Writes what the card owes and may write, with the card, in one batch; then records what really landed. */
export async function commit(
  table: Table,
  posted: Posted,
  authority: Authority,
  { rolls = [], force = false }: { rolls?: string[]; force?: boolean } = {},
): Promise<Committed | Refused> {
  const { card } = posted;
  const owed = owedBy(card);
  const draft = new Draft(table);

  const reversed = owed.reversals.filter((entry) => authority.change(entry));
  const conflicts = reversed.filter((entry) => {
    const conflict = draft.conflicts(entry);
    draft.reverse(entry);
    return conflict;
  });
  if (conflicts.length && !force) {
    const refused = conflicts.map(({ change }) =>
      t("refusal.changedSince", { what: change.label, name: who(actorUuidOf(change.doc)) }),
    );
    return { refused, forceable: true };
  }
  const applied = owed.changes
    .filter((change) => authority.change({ change }))
    .map((change) => draft.apply(change));

  const gone = reversed.filter((entry) => creates(entry) && !table.source(entry.change.doc));
  const revoked = gone.length
    ? union(
        card.revoked ?? [],
        gone.map(({ change }) => change.doc),
      )
    : card.revoked;

  const settle = (lost: Set<string>) => {
    const landed = ({ change }: Applied) => !lost.has(change.doc);
    const written = applied.filter(landed);
    const kept = card.ledger.filter((entry) => !(reversed.includes(entry) && landed(entry)));
    const settled = { ...card, ledger: [...kept, ...written], revoked, failed: lost.size > 0 };
    return { written, posted: { ...posted, card: settled, sealed: table.isGM(table.user) } };
  };

  // The batch is not a transaction: the card goes out hopeful, and is corrected if anything is missing.
  const writes = draft.writes();
  const outcome = await table.write(settle(new Set()).posted, rolls, writes);
  const lost = new Set(writes.map(({ doc }) => doc)).difference(outcome.landed);
  const truth = settle(lost);
  let saved = outcome.card && !lost.size;
  for (let attempt = 0; !saved && attempt < CARD_ATTEMPTS; attempt++)
    saved = (await table.write(truth.posted, outcome.card ? [] : rolls, [])).card;
  return { ...truth, saved, stored: saved || outcome.card };
}

/** Closes the card's requests and reverses all that it has written. */
export function takeBack(table: Table, posted: Posted, authority: Authority, force: boolean) {
  const result = { ...posted.card.result, requests: [], offers: [] };
  return commit(table, { ...posted, card: { ...posted.card, result, undone: true } }, authority, { force });
}
