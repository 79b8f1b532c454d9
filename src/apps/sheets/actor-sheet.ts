import { notify } from "../../casting/reader.ts";
import { traditionOf } from "../../rules/registry.ts";
import { t } from "../../rules/text.ts";
import { editImage } from "../shared/portrait.ts";
import { templatePath } from "../shared/templates.ts";
import { ACTOR_MENU } from "../sharing/connect.ts";
import type { SheetState } from "./actor-page.ts";
import type { Surface } from "./surface.ts";

const { ActorSheetV2 } = foundry.applications.sheets;

// Typed as the plain sheet: the declarations' type for the mixed-in class is too deep for the checker.
const HandlebarsSheet: typeof ActorSheetV2 =
  foundry.applications.api.HandlebarsApplicationMixin(ActorSheetV2);

/** The sheet of every actor type. What it shows is fetched when the first one opens. */
export class TriweaveActorSheet extends HandlebarsSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["triweave", "tw-window", "tw-actor"],
    position: { width: 860, height: 700 },
    window: { resizable: true, controls: ACTOR_MENU.controls },
    actions: { editImage, ...ACTOR_MENU.actions },
    // Each input saves its own field. Submitting the whole form would overwrite other people's edits.
    form: { handler: () => Promise.resolve() },
  };

  static PARTS = { main: { template: templatePath("actor") } };

  #surface: Surface | undefined;
  #state: SheetState = { tab: "", editing: false };

  protected override async _prepareContext(options: {
    isFirstRender: boolean;
  }): Promise<foundry.applications.sheets.ActorSheetV2.RenderContext> {
    const context = await super._prepareContext(options);
    const { actorPage, Surface } = await import("./actor-page.ts");
    const { id, document: home, isEditable: editable } = this;
    this.#surface ??= new Surface(this);
    const presenter = this.#surface.present({ id, home, editable, editing: editable && this.#state.editing });
    const page = await actorPage(presenter, home, this.#state, (change) => {
      this.#state = { ...this.#state, ...change };
      void this.render();
    });
    return Object.assign(context, page);
  }

  /** What has time left, such as an effigy's link, is read from the world clock. */
  readonly #redraw = () => void this.render();

  protected override async _onFirstRender(
    context: foundry.applications.sheets.ActorSheetV2.RenderContext,
    options: object,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    Hooks.on("updateWorldTime", this.#redraw);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    Hooks.off("updateWorldTime", this.#redraw);
  }

  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: object,
  ): void {
    if (!this.#surface?.show(result.main, content)) super._replaceHTML(result, content, options);
  }

  /** An observer's sheet has no inputs to disable, and its tabs must go on working. */
  protected override _toggleDisabled(): void {}

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation) {
    const tradition = traditionOf(item.type);
    if (!tradition || tradition === this.document.type) return super._onDropItem(event, item);
    notify("warn", [
      t("sheet.wrongTradition", {
        name: item.name,
        tradition: game.i18n.localize(`TYPES.Actor.${tradition}`),
      }),
    ]);
    return null;
  }
}
