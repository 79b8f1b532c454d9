import { range } from "es-toolkit";
import { Macro } from "../../client/documents/index.ts";
import { game } from "../../client/game.ts";
import { Hooks } from "../../client/hooks.ts";
import { documentFromDrop, imageOf } from "../documents.ts";
import { h, on } from "../dom.ts";
import { TEXT } from "../strings.ts";
import { getDragEventData } from "../ux/drag-drop.ts";
import { attempt, button } from "./controls.ts";
import { live } from "./live.ts";

const macroIn = (slot: number) => game.macros.get(game.user.hotbar[slot] ?? "");

/** When no hook claims a drop, core makes a macro that opens the document's sheet. */
async function dropOn(slot: number, event: DragEvent): Promise<void> {
  event.preventDefault();
  const data = getDragEventData(event);
  if (!Hooks.call("hotbarDrop", hotbar, data, slot)) return;
  const dropped = await documentFromDrop(data);
  if (!dropped) return;
  const command = `(await fromUuid(${JSON.stringify(dropped.uuid)}))?.sheet.render({ force: true });`;
  const macro =
    dropped instanceof Macro
      ? dropped
      : await Macro.create({ name: dropped.name, type: "script", img: imageOf(dropped), command });
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

function slotButton(slot: number): HTMLElement {
  const macro = macroIn(slot);
  const hint = macro ? TEXT.hotbar.clear(macro.name) : TEXT.hotbar.hint;
  const element = button(
    { "data-slot": slot, "aria-label": TEXT.hotbar.slot(slot, macro?.name), "data-tooltip-text": hint },
    (event) => macroIn(slot)?.execute({ event }),
    macro && h("img", { class: "pt-thumb", src: macro.img, alt: "", draggable: "false" }),
    h("kbd", {}, String(slot)),
  );
  return on(element, {
    dragover: (event) => event.preventDefault(),
    drop: (event) => attempt(() => dropOn(slot, event)),
    contextmenu: (event) => {
      event.preventDefault();
      if (macroIn(slot)) void attempt(() => game.user.assignHotbarMacro(null, slot));
    },
  });
}

export const hotbar = {
  element: h("nav", { id: "hotbar", class: "pt-row pt-hotbar", "aria-label": TEXT.hotbar.label }),
  mount(): HTMLElement {
    return live(this.element, () => range(1, 11).map(slotButton));
  },
};
