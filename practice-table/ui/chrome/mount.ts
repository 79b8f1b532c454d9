import { game } from "../../client/game.ts";
import { closeTopWindow } from "../api/application.ts";
import { drawCanvas } from "../canvas/canvas.ts";
import { h } from "../dom.ts";
import { sidebar } from "../sidebar/sidebar.ts";
import { chat } from "../sidebar/chat-log.ts";
import { TEXT } from "../strings.ts";
import { activateContentLinks } from "../ux/content-links.ts";
import { notificationList } from "../ux/notifications.ts";
import { activateTooltips } from "../ux/tooltips.ts";
import { hotbar } from "./hotbar.ts";
import { stage } from "./stage.ts";
import { applyTheme } from "./theme.ts";
import { topBar } from "./top-bar.ts";

export async function mountTable(): Promise<void> {
  applyTheme();
  document.title = `${game.user.name} · ${game.system.title} · ${TEXT.table}`;
  drawCanvas();
  const table = h("div", { class: "pt-table" }, topBar(), stage(), hotbar.mount(), sidebar.mount());
  document.body.append(table, notificationList);
  activateTooltips();
  activateContentLinks();
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.defaultPrevented) closeTopWindow();
  });
  await chat.showOlder();
}
