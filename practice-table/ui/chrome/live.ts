import { debounce } from "es-toolkit";
import { Hooks } from "../../client/hooks.ts";
import { practiceTable } from "../../client/probe.ts";
import { present, type Child } from "../dom.ts";

const DOCUMENTS =
  "Actor Item ActiveEffect Token Scene Combat Combatant JournalEntry Macro User Setting Folder";
const EVENTS = [
  ...DOCUMENTS.split(" ").flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]),
  "userConnected",
  "changeSidebarTab",
  "clientSettingChanged",
  "updateCompendium",
  "updateWorldTime",
  "targetToken",
  "controlToken",
];

/** Calls back once after each burst of changes to the world. Returns a function that stops it. */
export function watchWorld(changed: () => void): () => void {
  const soon = debounce(changed, 0);
  const hooks = EVENTS.map((event) => [event, Hooks.on(event, () => soon())] as const);
  return () => hooks.forEach(([event, id]) => Hooks.off(event, id));
}

const tagOf = ({ localName, attributes }: Element) =>
  JSON.stringify([localName, ...[...attributes].map(({ name, value }) => [name, value])]);

/** Whether only the children differ. A control with other contents is another control, with its own listeners. */
function isSameHolder(old: Node, node: Node): boolean {
  if (old instanceof HTMLButtonElement || old instanceof HTMLSelectElement) return false;
  return old instanceof Element && node instanceof Element && tagOf(old) === tagOf(node);
}

function patchChildren(shown: Node, wanted: Node): void {
  const before = [...shown.childNodes];
  const after = [...wanted.childNodes];
  for (const [index, node] of after.entries()) {
    const old = before[index];
    if (!old) shown.appendChild(node);
    else if (old.isEqualNode(node)) continue;
    else if (isSameHolder(old, node)) patchChildren(old, node);
    else old.replaceWith(node);
  }
  for (const surplus of before.slice(after.length)) surplus.remove();
}

function pathTo(element: Element | null, host: Element): number[] {
  const parent = element?.parentElement;
  if (!element || !parent || element === host) return [];
  return [...pathTo(parent, host), [...parent.children].indexOf(element)];
}

/**
 * Redraws only what changed, so that another user's move does not swallow a click or a half-typed number.
 * An element that is kept keeps its listeners, so they must read the world when they fire.
 */
export function patch(host: HTMLElement, children: Child[]): void {
  const focused = host.contains(document.activeElement) ? document.activeElement : null;
  const path = pathTo(focused, host);
  const wanted = new DocumentFragment();
  wanted.append(...present(children));
  patchChildren(host, wanted);
  if (!focused || focused.isConnected) return;
  const heir = path.reduce<Element | undefined>((parent, index) => parent?.children[index], host);
  if (heir instanceof HTMLElement) heir.focus();
}

/** Keeps an element drawn from the world's present state, while it is not hidden. */
export function live<Host extends HTMLElement>(
  host: Host,
  draw: () => Child[],
  drawn?: (host: Host) => void,
): Host {
  const redraw = () => {
    const began = performance.now();
    patch(host, draw());
    practiceTable.timings.panels += performance.now() - began;
    drawn?.(host);
  };
  watchWorld(() => host.hidden || redraw());
  queueMicrotask(redraw);
  return host;
}
