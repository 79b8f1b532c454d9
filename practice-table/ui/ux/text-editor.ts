import { CONFIG } from "../../client/config.ts";
import type { Data } from "../../common/objects.ts";
import { h, parseHTML } from "../dom.ts";
import { CONTENT_LINK, contentLink } from "./content-links.ts";
import { getDragEventData } from "./drag-drop.ts";

interface EnrichOptions extends Data {
  secrets?: boolean;
  documents?: boolean;
  custom?: boolean;
}

type Replacer = (match: RegExpExecArray) => Promise<HTMLElement | null> | HTMLElement | null;

/** Patterns are matched within single text nodes, never across tags or in attributes. */
async function replaceInText(root: Node, pattern: RegExp, replace: Replacer): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) if (walker.currentNode instanceof Text) nodes.push(walker.currentNode);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(pattern)].toReversed()) {
      const element = await replace(match);
      if (!element) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(element);
    }
  }
}

/** Enriched HTML travels as a string, so an enricher's `onRender` runs when this wrapper reaches the page. */
class EnrichedContentElement extends HTMLElement {
  #announced = false;

  connectedCallback(): void {
    if (this.#announced) return;
    this.#announced = true;
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

customElements.define("enriched-content", EnrichedContentElement);

function wrap(element: HTMLElement, id: string): HTMLElement {
  const wrapper = new EnrichedContentElement();
  wrapper.setAttribute("enricher", id);
  wrapper.append(element);
  return wrapper;
}

/** Like core's, this does not sanitise: what goes in must already be safe. */
async function enrichHTML(content: string | null | undefined, options: EnrichOptions = {}): Promise<string> {
  const { secrets = false, documents = true, custom = true } = options;
  const root = h("div", {}, parseHTML(content ?? ""));
  if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  if (documents) await replaceInText(root, CONTENT_LINK, contentLink);
  for (const { id, pattern, enricher, onRender } of custom ? CONFIG.TextEditor.enrichers : []) {
    await replaceInText(root, pattern, async (match) => {
      const element = await enricher(match, options);
      return element && id && onRender ? wrap(element, id) : element;
    });
  }
  return root.innerHTML;
}

export const TextEditor = { enrichHTML, getDragEventData };
