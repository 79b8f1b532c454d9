import { notify, say } from "../../casting/reader.ts";
import { cardModelOf, cardOf } from "../../data/card-model.ts";
import { t } from "../../rules/text.ts";
import { closest, isControl } from "../shared/fields.ts";
import { loadPartials, templatePath } from "../shared/templates.ts";
import { Buttons } from "./buttons.ts";
import { cardView } from "./card-view.ts";
import { keepFocus } from "./focus.ts";

const steps = () => import("./card-steps.ts");

let template: Handlebars.TemplateDelegate | undefined;
let drawings = 0;

/** Cards whose GM tools are unfolded, which stay so when the card is redrawn. */
const unfolded = new WeakSet<ChatMessage.Implementation>();

export async function loadCardTemplate(): Promise<void> {
  [template] = await Promise.all([
    foundry.applications.handlebars.getTemplate(templatePath("card")),
    loadPartials(),
  ]);
}

function listen(message: ChatMessage.Implementation, content: HTMLElement, buttons: Buttons): void {
  content.addEventListener("click", async ({ target, detail }) => {
    const button = closest(target, "[data-deed]");
    const found = buttons.steps[Number(button?.dataset.deed)];
    // The second click of a double click may land on whatever button the redrawn card has put there.
    if (!button || !found || detail > 1 || content.ariaBusy) return;
    if (found.disabled) return notify("warn", [found.disabled]);
    content.ariaBusy = "true";
    await (await steps()).press(message, found.step, button).finally(() => (content.ariaBusy = null));
  });
  content.addEventListener("change", async ({ target }) => {
    if (isControl(target) && target.closest(".tw-dial")) await (await steps()).turnDial(message, target);
  });
  const tools = content.querySelector("details");
  tools?.addEventListener("toggle", () => (tools.open ? unfolded.add(message) : unfolded.delete(message)));
}

/** Fills `content` with the message's card, as this viewer may see it. */
function drawCard(message: ChatMessage.Implementation, content: HTMLElement): void {
  const card = cardOf(message);
  // Core would list a secret card's rolls, and their number can tell the outcome.
  if (!message.isContentVisible || !card || !template) {
    content.textContent = say(t(message.isContentVisible ? "card.unreadable" : "card.secret"));
    return;
  }
  const buttons = new Buttons(game.users.activeGM || message.isAuthor ? undefined : t("refusal.needsGM"));
  content.innerHTML = template({
    ...cardView(`tw-card-${drawings++}`, card, buttons),
    unfolded: unfolded.has(message),
  });
  const drawn = content.querySelector<HTMLElement>(".tw-card");
  if (drawn) listen(message, drawn, buttons);
}

export function onRenderMessage(message: ChatMessage.Implementation, html: HTMLElement): void {
  const content = html.querySelector<HTMLElement>(".message-content");
  if (!content || !cardModelOf(message)) return;
  keepFocus(message);
  drawCard(message, content);
}

/** Draws again the cards on the page that hold something. */
function redraw(holding: string): void {
  for (const html of document.querySelectorAll<HTMLElement>(`.chat-message:has(${holding})`)) {
    const message = game.messages.get(html.dataset.messageId ?? "");
    if (message) onRenderMessage(message, html);
  }
}

/** Who may answer, and what they may read, depend on who owns an actor and on whether a GM is there. */
export const redrawAllCards = (): void => redraw(".tw-card");

/** When time moves, an offer may pass, and a button that waits for its round may wake. */
export const redrawTimedCards = (): void => redraw(".tw-request[data-timed]");
