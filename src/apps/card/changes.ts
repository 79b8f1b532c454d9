import { uniqBy } from "es-toolkit";
import type { Owed } from "../../casting/engine/owed.ts";
import { mayKnow, say } from "../../casting/reader.ts";
import { woundLabel } from "../../rules/harm/wounds.ts";
import { actorUuidOf } from "../../rules/model/documents.ts";
import type { Card } from "../../rules/pipeline/card.ts";
import type { Applied } from "../../rules/pipeline/changes.ts";
import { signed, span, t, type Text, who } from "../../rules/text.ts";

function detailOf({ change, before, after, void: nothing }: Applied): Text {
  if (nothing) return t("card.change.void");
  if (change.op === "clock") return span(change.amount);
  if (change.op === "delete") return t("card.change.removed");
  if (change.op === "effect" || change.op === "item") return t("card.change.added");
  if (!mayKnow(actorUuidOf(change.doc))) return t("card.change.changed");
  if (typeof before !== "number" || typeof after !== "number")
    return change.op === "delta" ? signed(change.amount) : t("card.change.changed");
  const show = change.path === "system.wounds.value" ? woundLabel : (value: number) => value;
  return t("card.change.fromTo", { before: show(before), after: show(after) });
}

/** What the card has changed and has still to change, by actor. */
export function changeViews({ ledger, failed }: Card, owed: Owed) {
  const state = failed ? "failed" : "waiting";
  const entries = [
    ...ledger.map((entry) => ({ entry, state: owed.reversals.includes(entry) ? `${state}Undo` : undefined })),
    ...owed.changes.map((change) => ({ entry: { change }, state })),
  ]
    // A pool that was full already is no news.
    .filter(
      ({ entry }: { entry: Applied }) =>
        typeof entry.before !== "number" ||
        entry.before !== entry.after ||
        !mayKnow(actorUuidOf(entry.change.doc)),
    )
    .filter(
      ({ entry: { change }, state: owing }) =>
        !change.shown || (game.user.isGM && (change.shown === "gm" || (failed && owing))),
    );
  return [...Map.groupBy(entries, ({ entry }) => actorUuidOf(entry.change.doc))].map(([actor, rows]) => ({
    name: actor === "clock" ? undefined : say(who(actor)),
    // A spell that is kept going and the effect that it gives share a name, and one row does for both.
    rows: uniqBy(
      rows.map(({ entry, state: owing }, index) => ({
        sum: entry.change.op === "delta" && index,
        label: say(entry.change.label),
        detail: say(detailOf(entry)),
        state: owing && say(t(`card.change.${owing}`)),
      })),
      (row) => JSON.stringify(row),
    ),
  }));
}
