import type { ChatMessage } from "../../client/documents/index.ts";
import { game } from "../../client/game.ts";
import { Hooks } from "../../client/hooks.ts";
import { empty } from "../chrome/controls.ts";
import { h, on } from "../dom.ts";
import { TEXT } from "../strings.ts";
import { timeSince } from "../time.ts";
import { chatForm } from "./chat-form.ts";

const BATCH = 50;
const NEAR_EDGE_PX = 60;

/** A message's place in the log. The place is taken at once, so slow renders cannot change the order. */
interface Slot {
  node: ChildNode;
  latest?: Promise<HTMLElement>;
}

class ChatLog {
  readonly #log = h("ol", { class: "chat-log pt-list themed theme-light" });
  readonly #scroller = h("div", {
    class: "chat-scroll",
    role: "log",
    tabindex: 0,
    "aria-label": TEXT.chat.log,
  });
  readonly #slots = new Map<string, Slot>();
  #following = true;
  #loading = false;
  #lastTop = 0;

  get element(): HTMLElement | null {
    return this.#scroller.parentElement;
  }

  mount(panel: HTMLElement): HTMLElement {
    this.#scroller.append(this.#log, empty(TEXT.chat.empty));
    panel.append(on(this.#scroller, { scroll: () => this.#onScroll() }), chatForm());
    new ResizeObserver(() => this.#following && this.scrollBottom()).observe(this.#log);
    Hooks.on("createChatMessage", (message: ChatMessage) => this.#post(message));
    Hooks.on("updateChatMessage", (message: ChatMessage) => this.updateMessage(message));
    Hooks.on("deleteChatMessage", (message: ChatMessage) => this.#remove(message));
    setInterval(() => this.#refreshTimes(), 30_000);
    return panel;
  }

  scrollBottom(): void {
    this.#following = true;
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  /** Draws the next batch of older messages. One that fails to render is reported and spares the rest. */
  async showOlder(): Promise<void> {
    const waiting = game.messages.contents.filter(({ id }) => !this.#slots.has(id));
    const ordered = waiting.toSorted((a, b) => a.timestamp - b.timestamp);
    const oldestShown = ordered.filter((message) => message.visible).at(-BATCH);
    const batch = ordered.slice(oldestShown ? ordered.indexOf(oldestShown) : 0);
    this.#loading = true;
    this.#log.prepend(...batch.map((message) => this.#reserve(message)));
    await Promise.all(batch.map((message) => this.updateMessage(message).catch(reportError)));
    this.#loading = false;
  }

  async updateMessage(message: ChatMessage): Promise<void> {
    const slot = this.#slots.get(message.id);
    if (!slot) return;
    const render = (slot.latest = message.visible ? message.renderHTML() : undefined);
    const node = (await render) ?? new Comment();
    if (slot.latest !== render) return;
    slot.node.replaceWith(node);
    slot.node = node;
  }

  #reserve({ id }: ChatMessage): ChildNode {
    const node = new Comment();
    this.#slots.set(id, { node });
    return node;
  }

  #post(message: ChatMessage): Promise<void> {
    if (message.isAuthor) this.#following = true;
    this.#log.append(this.#reserve(message));
    return this.updateMessage(message);
  }

  #remove({ id }: ChatMessage): void {
    this.#slots.get(id)?.node.remove();
    this.#slots.delete(id);
  }

  #onScroll(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    // A tall card can arrive between a scroll and its event, so only scrolling up leaves the bottom.
    const atBottom = scrollHeight - scrollTop - clientHeight < NEAR_EDGE_PX;
    this.#following = atBottom || (this.#following && scrollTop >= this.#lastTop);
    this.#lastTop = scrollTop;
    if (scrollTop >= NEAR_EDGE_PX || this.#loading) return;
    void this.showOlder().then(() => {
      const added = this.#scroller.scrollHeight - scrollHeight;
      if (added > 0) this.#scroller.scrollTop = scrollTop + added;
    });
  }

  #refreshTimes(): void {
    for (const time of this.#log.querySelectorAll<HTMLElement>(".message-timestamp")) {
      time.textContent = timeSince(Number(time.dataset.time));
    }
  }
}

export const chat = new ChatLog();
