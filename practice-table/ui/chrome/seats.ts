import { USER_ROLES } from "../../common/constants.ts";
import type { Seat } from "../../common/protocol.ts";
import { h, icon } from "../dom.ts";
import { TEXT } from "../strings.ts";
import { button } from "./controls.ts";
import { applyTheme } from "./theme.ts";

/** The seat goes in the address, not in storage, so that each tab keeps its own over a reload. */
export function pickSeat(users: Seat[]): Promise<string> {
  const { promise, resolve } = Promise.withResolvers<string>();
  const take = (id: string) => {
    const url = new URL(location.href);
    url.searchParams.set("seat", id);
    history.replaceState(null, "", url);
    picker.remove();
    resolve(id);
  };
  const seats = users.map(({ _id, name, role, active }) => {
    const gm = role >= USER_ROLES.ASSISTANT;
    const note = active ? TEXT.seats.taken : TEXT.seats[gm ? "gm" : "player"];
    const face = [icon(gm ? "crown" : "hat-wizard"), h("strong", {}, name), h("small", {}, note)];
    return h(
      "li",
      {},
      button({ class: "pt-seat", "data-user-id": _id }, () => take(_id), ...face),
    );
  });
  const picker = h(
    "main",
    { class: "pt-seats" },
    h("p", { class: "pt-caption" }, TEXT.table),
    h("h1", {}, TEXT.seats.title),
    h("p", { class: "pt-lead" }, TEXT.seats.lead),
    h("ul", { class: "pt-list pt-row pt-wrap" }, ...seats),
  );
  applyTheme();
  document.body.append(picker);
  return promise;
}

export function leaveSeat(): void {
  location.assign(location.pathname);
}
