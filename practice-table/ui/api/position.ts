import { clamp } from "es-toolkit";
import type { Position } from "./options.ts";

const pixels = (size: number | "auto") => (size === "auto" ? "" : `${size}px`);

/** Sizes a window, centres it on the stage if it has no place yet, and keeps it on the screen. */
export function place(element: HTMLElement, wanted: Position): Position {
  element.style.width = pixels(wanted.width);
  element.style.height = pixels(wanted.height);
  const spareX = Math.max(0, innerWidth - element.offsetWidth);
  const spareY = Math.max(0, innerHeight - element.offsetHeight);
  const stageWidth = document.getElementById("board")?.offsetWidth ?? innerWidth;
  const left = clamp(wanted.left ?? (stageWidth - element.offsetWidth) / 2, 0, spareX);
  const top = clamp(wanted.top ?? spareY / 2, 0, spareY);
  element.style.left = `${Math.round(left)}px`;
  element.style.top = `${Math.round(top)}px`;
  return { ...wanted, left, top };
}

/** Reports how far the pointer has moved since it went down on the handle, with the window's box at that time. */
export function trackDrag(
  handle: HTMLElement,
  frame: HTMLElement,
  moved: (start: DOMRect, dx: number, dy: number) => void,
): void {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || (down.target instanceof Element && down.target.closest("button, a, input")))
      return;
    const start = frame.getBoundingClientRect();
    const drag = new AbortController();
    const { signal } = drag;
    handle.setPointerCapture(down.pointerId);
    handle.addEventListener(
      "pointermove",
      (move) => moved(start, move.clientX - down.clientX, move.clientY - down.clientY),
      { signal },
    );
    handle.addEventListener("lostpointercapture", () => drag.abort(), { signal });
  });
}
