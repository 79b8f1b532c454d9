import { t } from "../../rules/text.ts";
import { addDirectoryButton } from "../shared/directory-button.ts";
import { registerLinks } from "./links.ts";
import { hidePacks } from "./traditions.ts";
import { firstSteps, onRenderWelcome, welcome } from "./welcome.ts";

export const openConsole = async () => (await import("./console.ts")).openConsole();

export function registerTableTools(): void {
  registerLinks();
  Hooks.once("ready", welcome);
  Hooks.on("renderChatMessageHTML", onRenderWelcome);
  Hooks.on("renderCompendiumDirectory", (_app, html) => hidePacks(html));
  Hooks.on("triweave.settingsChanged", () => void ui.compendium?.render());
  Hooks.on("renderActorDirectory", (_app, html) => {
    if (game.user.isGM) addDirectoryButton(html, "table-list", t("console.title"), openConsole);
  });
  Hooks.on("renderJournalDirectory", (_app, html) =>
    addDirectoryButton(html, "book", t("welcome.guide"), async () => (await firstSteps()).openGuide()),
  );
}
