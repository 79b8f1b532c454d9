import { isPlainObject } from "es-toolkit";

export function setDragData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/** Anything can be dropped on a page, so what is not a JSON object reads as an empty one. */
export function getDragEventData(event: DragEvent): Record<string, unknown> {
  try {
    const data: unknown = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    return isPlainObject(data) ? data : {};
  } catch {
    return {};
  }
}

type Handler = (event: DragEvent) => unknown;

interface DragDropConfiguration {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector?: string | null) => boolean>>;
  callbacks?: Partial<Record<"dragstart" | "dragover" | "drop", Handler>>;
}

/** Binds by assigning handlers, so binding again after a render does not double them. */
export class DragDrop {
  static readonly implementation = DragDrop;
  readonly #config: DragDropConfiguration;

  constructor(config: DragDropConfiguration = {}) {
    this.#config = config;
  }

  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.#config;
    const mayDrag = permissions.dragstart?.(dragSelector) ?? true;
    for (const element of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      element.draggable = mayDrag;
      element.ondragstart = (event) => {
        if (mayDrag) callbacks.dragstart?.(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const mayDrop = permissions.drop?.(dropSelector) ?? true;
    const accept = (handler?: Handler) => (event: DragEvent) => {
      event.preventDefault();
      handler?.(event);
    };
    const zones =
      !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll<HTMLElement>(dropSelector);
    for (const zone of zones) {
      zone.ondragover = mayDrop ? accept(callbacks.dragover) : null;
      zone.ondrop = mayDrop ? accept(callbacks.drop) : null;
    }
    return this;
  }
}
