import { owedBy, stateOf } from "../../casting/engine/owed.ts";
import { actorAt } from "../../casting/lookup.ts";
import { say } from "../../casting/reader.ts";
import { actorUuidOf } from "../../rules/model/documents.ts";
import type { Card } from "../../rules/pipeline/card.ts";
import { APPLY } from "../../rules/pipeline/needs.ts";
import { t, who } from "../../rules/text.ts";
import type { Buttons } from "./buttons.ts";
import { changeViews } from "./changes.ts";
import { dialViews } from "./dials.ts";
import { lineViews, verdictView } from "./lines.ts";
import { requestViews } from "./requests.ts";

const owns = (actor: string | null) => game.user.isGM || actorAt(actor ?? "")?.isOwner === true;

/** A card as this viewer may see it. Every client holds the whole card; this alone decides what is shown. */
export function cardView(id: string, card: Card, buttons: Buttons) {
  const { result, undone, failed } = card;
  const owed = owedBy(card);
  const owing = [...owed.changes, ...owed.reversals.map(({ change }) => change)];
  // Giving consent writes all that is owed, so one Apply is enough.
  const consents = result.requests.some(({ actor, options }) => owns(actor) && options[0]?.id === APPLY);
  const mine = owing.some(({ doc }) => owns(actorUuidOf(doc)));
  const settles = failed ? mine || owns(card.actor) : mine && !consents;
  const amended = result.dials.some(({ key, value }) => (card.facts.dials[key] ?? value) !== value);
  return {
    ...requestViews(id, card, buttons),
    accent: card.accent,
    state: stateOf(card),
    title: say(card.title),
    img: card.img,
    actor: card.actor && say(who(card.actor)),
    verdict: result.verdict && verdictView(result.verdict),
    lines: lineViews(result.lines),
    changes: changeViews(card, owed),
    dials: game.user.isGM && !undone ? dialViews(id, card, buttons) : {},
    amended: amended && !undone ? say(t("card.amended")) : undefined,
    undone,
    failed,
    settle: settles
      ? buttons.add(
          t(failed ? "card.retry" : "card.apply"),
          { do: "settle" },
          { primary: true, icon: failed ? "rotate-right" : "check" },
        )
      : undefined,
    undo:
      !undone && owns(card.actor)
        ? buttons.add(t("card.undo"), { do: "undo" }, { icon: "rotate-left" })
        : undefined,
  };
}
