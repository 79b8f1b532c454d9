import { Actor } from "../../client/documents/index.ts";
import { game } from "../../client/game.ts";
import { canvas } from "../canvas/canvas.ts";
import { documentFromDrop } from "../documents.ts";
import { h } from "../dom.ts";
import { importEntry } from "../sidebar/compendia.ts";
import { TEXT } from "../strings.ts";
import { DragDrop, getDragEventData } from "../ux/drag-drop.ts";
import { attempt, empty } from "./controls.ts";
import { live } from "./live.ts";
import { tokenCard } from "./token-card.ts";
import { placeToken } from "./token-tools.ts";

/** As in core, an actor dragged from a compendium is imported first. */
async function dropActor(event: DragEvent): Promise<void> {
  const dropped = await documentFromDrop(getDragEventData(event));
  if (!(dropped instanceof Actor)) return;
  const actor = dropped.compendium ? await importEntry(dropped.compendium, dropped.id) : dropped;
  if (actor instanceof Actor) await placeToken(actor);
}

export function stage(): HTMLElement {
  const element = h("main", { id: "board", class: "pt-stage" });
  const drop = (event: DragEvent) => attempt(() => dropActor(event));
  new DragDrop({ permissions: { drop: () => game.user.isGM }, callbacks: { drop } }).bind(element);
  return live(element, () => {
    const cards = canvas.tokens?.placeables.filter((token) => token.visible).map(tokenCard) ?? [];
    return [
      h("h2", {}, canvas.scene?.name ?? TEXT.stage.noScene),
      h("p", { class: "pt-lead" }, TEXT.stage.lead),
      h("ul", { class: "pt-list pt-tokens", "aria-label": TEXT.stage.tokens }, ...cards),
      cards.length === 0 && empty(TEXT.stage.empty),
    ];
  });
}
