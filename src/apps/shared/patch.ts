import morphdom from "morphdom";
import { isControl } from "./fields.ts";

function shouldUpdate(from: HTMLElement, to: HTMLElement): boolean {
  // The editor owns its own children. Its id changes with its content, which replaces it.
  if (from.localName === "prose-mirror") return false;
  if (from.localName === "details") to.toggleAttribute("open", from.hasAttribute("open"));
  if (!isControl(from))
    return from.querySelector("input, select, textarea") !== null || !from.isEqualNode(to);
  const typing = from.matches(":focus") && "defaultValue" in from && from.value !== from.defaultValue;
  return from.type === "range" || !typing;
}

/**
 * Redraws a window's part in place, so that focus, half-typed text, scrolling and a slider being
 * dragged all survive someone else's update. False if there is no part yet.
 */
export function patchPart(fresh: HTMLElement | undefined, content: HTMLElement): boolean {
  const drawn = content.querySelector<HTMLElement>("[data-application-part]");
  if (!drawn || !fresh) return false;
  const focused = drawn.querySelector(":focus")?.id;
  morphdom(drawn, fresh, { onBeforeElUpdated: shouldUpdate });
  if (focused && !drawn.querySelector(":focus"))
    drawn.querySelector<HTMLElement>(`#${CSS.escape(focused)}`)?.focus();
  return true;
}
