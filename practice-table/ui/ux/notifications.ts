import { escape, mapValues } from "es-toolkit";
import { game } from "../../client/game.ts";
import { cleanHTML, h, on } from "../dom.ts";
import { TEXT } from "../strings.ts";

interface Wording {
  localize?: boolean;
  format?: Record<string, unknown>;
  escape?: boolean;
}

interface NotifyOptions extends Wording {
  permanent?: boolean;
  progress?: boolean;
  console?: boolean;
}

interface Notification {
  id: number;
  message: string;
  pct: number;
  element: HTMLElement;
  update(change: Wording & { message?: string; pct?: number }): void;
  remove(): void;
}

const LIFETIME_MS = 5000;
const LOG = { info: "info", success: "info", warning: "warn", error: "error" } as const;
type Kind = keyof typeof LOG;

export const notificationList = h("div", {
  id: "notifications",
  role: "region",
  "aria-label": TEXT.notifications,
});

/** As in core, a message is cleaned HTML, not text: only the values of `format` are escaped. */
function word(message: unknown, { localize, format, escape: escaped = true }: Wording): string {
  const text = message instanceof Error ? message.message : String(message);
  if (!format) return cleanHTML(localize ? game.i18n.localize(text) : text);
  const values = mapValues(format, (value) => (escaped ? escape(String(value)) : String(value)));
  return cleanHTML(game.i18n.format(text, values));
}

let lastId = 0;

function notify(message: unknown, kind: Kind = "info", options: NotifyOptions = {}): Notification {
  const text = h("p");
  const element = h(
    "div",
    { class: `notification ${kind}`, role: kind === "error" ? "alert" : "status" },
    text,
  );
  const remove = () => element.remove();
  const notification: Notification = {
    id: ++lastId,
    message: word(message, options),
    pct: 0,
    element,
    remove,
    update(change) {
      if (change.message !== undefined) text.innerHTML = this.message = word(change.message, change);
      this.pct = change.pct ?? this.pct;
      element.style.setProperty("--pct", `${this.pct * 100}%`);
      if (options.progress && this.pct >= 1) setTimeout(remove, 500);
    },
  };
  text.innerHTML = notification.message;
  element.classList.toggle("progress", options.progress === true);
  notificationList.append(on(element, { click: remove }));
  if (options.console !== false) console[LOG[kind]](message instanceof Error ? message : text.textContent);
  if (!options.permanent && !options.progress) setTimeout(remove, LIFETIME_MS);
  return notification;
}

const as = (kind: Kind) => (message: unknown, options?: NotifyOptions) => notify(message, kind, options);

export const notifications = {
  notify,
  info: as("info"),
  success: as("success"),
  warn: as("warning"),
  error: as("error"),
  remove: (notification: Notification) => notification.remove(),
  clear: () => notificationList.replaceChildren(),
};
