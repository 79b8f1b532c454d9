import { say } from "../../casting/reader.ts";
import { icon } from "../../rules/icon.ts";
import { valueAt } from "../../rules/paths.ts";
import { t } from "../../rules/text.ts";
import { templatePath } from "../shared/templates.ts";

export const firstSteps = () => import("./first-steps.ts");

const isWelcome = (message: ChatMessage.Implementation) =>
  valueAt(message, "flags.triweave.welcome") === true;

/** A world with no actors greets its GM, once. */
export async function welcome(): Promise<void> {
  if (!game.user.isActiveGM || game.actors.size || game.messages.some(isWelcome)) return;
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("welcome"), {
    img: icon("triquetra"),
  });
  const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  await ChatMessage.implementation.create({
    content,
    whisper,
    speaker: { alias: say(t("welcome.from")) },
    flags: { triweave: { welcome: true } },
  });
}

export function onRenderWelcome(message: ChatMessage.Implementation, html: HTMLElement): void {
  if (!isWelcome(message) || !game.user.isGM) return;
  html
    .querySelector("[data-start]")
    ?.addEventListener("click", async () => (await firstSteps()).getStarted());
  html.querySelector("[data-guide]")?.addEventListener("click", async () => (await firstSteps()).openGuide());
}
