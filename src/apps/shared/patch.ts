import morphdom from "morphdom";
import { isControl } from "./fields.ts";

/** The controls that show something other than their markup says, which comparing markup would miss. */
function editedIn(root: HTMLElement): Element[] {
  const inputs = [...root.querySelectorAll("input")].filter((input) =>
    input.type === "checkbox" || input.type === "radio"
      ? input.checked !== input.defaultChecked
      : input.value !== input.defaultValue,
  );
  return [
    ...inputs,
    ...[...root.querySelectorAll("textarea")].filter(({ value, defaultValue }) => value !== defaultValue),
    ...root.querySelectorAll("select:has(option:checked:not([selected]))"),
  ];
}

function shouldUpdate(from: HTMLElement, to: HTMLElement, edited: Element[]): boolean {
  // The editor owns its own children. Its id changes with its content, which replaces it.
  if (from.localName === "prose-mirror") return false;
  if (from.localName === "details") to.toggleAttribute("open", from.hasAttribute("open"));
  if (from.isEqualNode(to) && !edited.some((control) => from.contains(control))) return false;
  if (!isControl(from)) return true;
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
  const edited = editedIn(drawn);
  morphdom(drawn, fresh, { onBeforeElUpdated: (from, to) => shouldUpdate(from, to, edited) });
  if (focused && !drawn.querySelector(":focus"))
    drawn.querySelector<HTMLElement>(`#${CSS.escape(focused)}`)?.focus();
  return true;
}
