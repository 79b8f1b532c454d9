import { game } from "../../client/game.ts";
import { h } from "../dom.ts";
import { TEXT } from "../strings.ts";
import { clockFace, SECONDS } from "../time.ts";
import { button, confirmThen, iconButton } from "./controls.ts";
import { live } from "./live.ts";
import { leaveSeat } from "./seats.ts";
import { toggleTheme } from "./theme.ts";

function whoIsOnline(): HTMLElement {
  const users = game.users.contents.map(({ id, name, active, isSelf }) => {
    const status = TEXT.bar[active ? "online" : "offline"](name);
    const marks = { class: active && "pt-online", "aria-current": isSelf && "true", "data-user-id": id };
    return h("li", { ...marks, "aria-label": status, "data-tooltip-text": status }, name);
  });
  return h("ul", { class: "pt-list pt-row pt-wrap pt-users", "aria-label": TEXT.bar.users }, ...users);
}

function clockButtons(sign: 1 | -1): HTMLElement[] {
  if (!game.user.isGM) return [];
  return Object.entries(SECONDS).map(([span, seconds]) => {
    const label = TEXT.clock[sign > 0 ? "forward" : "back"](span);
    const attributes = { class: "pt-quiet", "aria-label": label, "data-tooltip-text": label };
    return button(attributes, () => game.time.advance(sign * seconds), `${sign > 0 ? "+" : "−"}${span}`);
  });
}

function clock(): HTMLElement {
  return h(
    "div",
    { class: "pt-row pt-wrap pt-clock", role: "group", "aria-label": TEXT.clock.label },
    ...clockButtons(-1).toReversed(),
    h("time", {}, clockFace(game.time.worldTime)),
    ...clockButtons(1),
  );
}

const resetWorld = () => confirmThen(TEXT.bar.reset, TEXT.bar.resetWarning, () => game.resetWorld());

export function topBar(): HTMLElement {
  return live(h("header", { class: "pt-bar" }), () => [
    h(
      "div",
      { class: "pt-row" },
      h("h1", {}, game.system.title),
      h("p", { class: "pt-caption" }, TEXT.table),
    ),
    whoIsOnline(),
    clock(),
    h(
      "div",
      { class: "pt-row" },
      iconButton("circle-half-stroke", TEXT.bar.theme, toggleTheme),
      iconButton("chair", TEXT.bar.seat, leaveSeat),
      game.user.isGM && iconButton("rotate-left", TEXT.bar.reset, resetWorld),
    ),
  ]);
}
