import { clamp, round } from "es-toolkit";
import { CONFIG } from "../../client/config.ts";
import { game } from "../../client/game.ts";
import type { Token } from "../canvas/token.ts";
import { h, icon, on, type Child } from "../dom.ts";
import { openSheet } from "../sheets/registry.ts";
import { TEXT } from "../strings.ts";
import { attempt, button, iconButton } from "./controls.ts";
import { manageToken } from "./token-tools.ts";
import { shows, visibleName } from "./token-view.ts";

const words = TEXT.stage;

function meters({ document }: Token): Child[] {
  if (!shows(document, document._source.displayBars)) return [];
  return (["bar1", "bar2"] as const).map((name) => {
    const bar = document.getBarAttribute(name);
    if (!bar?.max) return null;
    const style = `--fill: ${clamp(bar.value / bar.max, 0, 1) * 100}%`;
    const label = bar.attribute.split(".").at(-1);
    const amount = h("span", {}, `${bar.value} / ${bar.max}`);
    return h(
      "div",
      { class: "pt-meter", style, "data-bar": name },
      h("span", { class: "pt-caption" }, label),
      amount,
    );
  });
}

function statuses({ actor }: Token): HTMLElement {
  const chips = [...(actor?.statuses ?? [])].map((id) => {
    const status = CONFIG.statusEffects[id];
    const picture = status?.img && h("img", { src: status.img, alt: "" });
    return h(
      "span",
      { class: "pt-chip", "data-status-id": id },
      picture,
      status ? game.i18n.localize(status.name) : id,
    );
  });
  return h("div", { class: "pt-row pt-wrap pt-conditions", hidden: chips.length === 0 }, ...chips);
}

/** The GM moves a token by typing its place in the scene's units. Players see how far it is from theirs. */
function whereabouts(token: Token): HTMLElement {
  const { grid, controlled } = token.layer;
  if (!game.user.isGM) {
    const from = controlled[0] ?? token.layer.placeables.find((other) => other.isOwner);
    const away = from && from !== token && grid.measurePath([from.center, token.center]);
    return h(
      "div",
      { class: "pt-row pt-place" },
      away && words.distance(round(away.distance, 1), grid.units),
    );
  }
  const pixelsPerUnit = grid.size / grid.distance;
  const inputs = (["x", "y"] as const).flatMap((axis) => {
    const value = round(token.document[axis] / pixelsPerUnit, 1);
    const input = h("input", {
      type: "number",
      step: "any",
      value,
      "aria-label": words.position(axis, token.name),
    });
    const move = () => token.document.update({ [axis]: Math.round(Number(input.value) * pixelsPerUnit) });
    return [axis, on(input, { change: () => attempt(move) })];
  });
  return h("div", { class: "pt-row pt-place" }, ...inputs, grid.units);
}

function tools(token: Token, name: string): HTMLElement {
  const select = ({ shiftKey }: MouseEvent) =>
    token.controlled ? token.release() : token.control({ releaseOthers: !shiftKey });
  const selecting = {
    class: "pt-quiet",
    "aria-label": words.selectToken(name),
    "aria-pressed": `${token.controlled}`,
  };
  const opening = { class: "pt-quiet", "aria-label": words.openSheet(name) };
  const readable = token.actor?.testUserPermission(game.user, "LIMITED");
  return h(
    "footer",
    { class: "pt-row", hidden: !readable && !token.isOwner },
    readable && button(opening, () => openSheet(token.actor), icon("scroll"), words.sheet),
    token.isOwner && button(selecting, select, icon("hand-pointer"), words.select),
    game.user.isGM && iconButton("ellipsis-vertical", words.manage(name), () => manageToken(token)),
  );
}

export function tokenCard(token: Token): HTMLElement {
  const { document, isTargeted, controlled } = token;
  const name = visibleName(document);
  const classes = [
    "pt-token",
    isTargeted && "pt-targeted",
    controlled && "pt-selected",
    document.hidden && "pt-unseen",
  ];
  return h(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-token-id": token.id, "aria-label": name },
    button(
      { class: "pt-portrait", "aria-label": words.target(name), "aria-pressed": `${isTargeted}` },
      ({ shiftKey }) => token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey }),
      h("img", { loading: "lazy", src: document.texture.src, alt: "", draggable: "false" }),
      h("span", {}, name),
    ),
    h(
      "div",
      { class: "pt-row pt-flags" },
      isTargeted && h("span", { class: "pt-chip pt-aim" }, icon("crosshairs"), words.targeted),
      document.hidden && h("span", { class: "pt-chip" }, icon("eye-slash"), words.hidden),
    ),
    ...meters(token),
    whereabouts(token),
    statuses(token),
    tools(token, name),
  );
}
