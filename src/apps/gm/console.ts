import { WORLD_HOOKS } from "../shared/watched.ts";
import { SurfaceWindow } from "../sheets/surface-window.ts";
import { consoleSections } from "./console-view.ts";

const WATCHED = [
  ...WORLD_HOOKS,
  "canvasReady",
  "createChatMessage",
  "updateChatMessage",
  "deleteChatMessage",
] as const;

class TriweaveConsole extends SurfaceWindow {
  static override DEFAULT_OPTIONS = {
    id: "triweave-console",
    classes: ["tw-console"],
    window: { title: "TRIWEAVE.console.title", resizable: true },
    position: { width: 760, height: 640 },
  };

  readonly #redraw = foundry.utils.debounce(() => void this.render(), 30);

  protected override async _prepareContext(): Promise<object> {
    return { sections: await this.present().sections(consoleSections()) };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    for (const hook of WATCHED) Hooks.on(hook, this.#redraw);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const hook of WATCHED) Hooks.off(hook, this.#redraw);
  }
}

let opened: TriweaveConsole | undefined;

export async function openConsole(): Promise<void> {
  if (game.user.isGM) await (opened ??= new TriweaveConsole()).render({ force: true });
}
