import type { ChatMessage } from "../../client/documents/index.ts";
import { game } from "../../client/game.ts";
import { Hooks } from "../../client/hooks.ts";
import { iconButton } from "../chrome/controls.ts";
import { h, parseHTML, type Child } from "../dom.ts";
import { TEXT } from "../strings.ts";
import { timeSince } from "../time.ts";
import { TextEditor } from "../ux/text-editor.ts";

const rollSummary = (formula: string, total: string) =>
  h(
    "div",
    { class: "dice-roll" },
    h("div", { class: "dice-formula" }, formula),
    h("h4", { class: "dice-total" }, total),
  );

/** As in core, rolls are drawn only where the content has no markup of its own, and as "???" when private. */
async function body(message: ChatMessage): Promise<Child[]> {
  if (!message.isContentVisible) return message.rolls.map(() => rollSummary("???", "?"));
  const content = parseHTML(await TextEditor.enrichHTML(message.content));
  if (content.childElementCount > 0 || message.rolls.length === 0) return [content];
  return message.rolls.map(({ formula, total }) => rollSummary(formula, String(total)));
}

function header(message: ChatMessage): HTMLElement {
  const open = message.isContentVisible;
  const author = message.author?.name ?? "";
  const recipients = message.whisper.flatMap((id) => game.users.get(id)?.name ?? []);
  const flavor = open ? message.flavor && parseHTML(message.flavor) : TEXT.chat.privateRoll(author);
  return h(
    "header",
    { class: "message-header flexrow" },
    h("h4", { class: "message-sender" }, open ? message.alias : author),
    h(
      "span",
      { class: "message-metadata pt-row" },
      h("time", { class: "message-timestamp", "data-time": message.timestamp }, timeSince(message.timestamp)),
      message.isOwner && iconButton("trash", TEXT.chat.remove, () => message.delete()),
    ),
    open && recipients.length > 0 && h("span", { class: "whisper-to" }, TEXT.chat.to(recipients)),
    flavor ? h("span", { class: "flavor-text" }, flavor) : null,
  );
}

export async function messageElement(message: ChatMessage): Promise<HTMLElement> {
  const element = h(
    "li",
    { class: "chat-message message flexcol", "data-message-id": message.id },
    header(message),
    h("div", { class: "message-content" }, ...(await body(message))),
  );
  element.classList.toggle("whisper", message.whisper.length > 0);
  element.classList.toggle("blind", message.blind);
  Hooks.callAll("renderChatMessageHTML", message, element, { message: message.toObject(), user: game.user });
  return element;
}
