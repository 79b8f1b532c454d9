import { valueAt } from "../../rules/paths.ts";
import { editImage } from "../shared/portrait.ts";
import { templatePath } from "../shared/templates.ts";
import { ITEM_MENU } from "../sharing/connect.ts";
import type { Surface } from "./surface.ts";

const { ItemSheetV2 } = foundry.applications.sheets;

// Typed as the plain sheet: the declarations' type for the mixed-in class is too deep for the checker.
const HandlebarsSheet: typeof ItemSheetV2 = foundry.applications.api.HandlebarsApplicationMixin(ItemSheetV2);

const page = () => import("./item-page.ts");

/** The sheet of every item type; for a spell, the forge. */
export class TriweaveItemSheet extends HandlebarsSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["triweave", "tw-window", "tw-item"],
    position: { width: 760, height: 640 },
    window: { resizable: true, controls: ITEM_MENU.controls },
    actions: { editImage, ...ITEM_MENU.actions },
    form: { handler: () => Promise.resolve() },
  };

  static PARTS = { main: { template: templatePath("item") } };

  #surface: Surface | undefined;

  protected override async _prepareContext(options: {
    isFirstRender: boolean;
  }): Promise<foundry.applications.sheets.ItemSheetV2.RenderContext> {
    const context = await super._prepareContext(options);
    const { itemPage, Surface } = await page();
    const { id, document: home, isEditable: editable } = this;
    this.#surface ??= new Surface(this);
    const drawn = await itemPage(this.#surface.present({ id, home, editable, editing: true }), home);
    return Object.assign(context, drawn);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("drop", (event) => {
      const uuid = valueAt(foundry.applications.ux.TextEditor.implementation.getDragEventData(event), "uuid");
      if (this.isEditable && typeof uuid === "string")
        void page().then(({ dropOnItem }) => dropOnItem(this.document, uuid));
    });
  }

  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: object,
  ): void {
    if (!this.#surface?.show(result.main, content)) super._replaceHTML(result, content, options);
  }

  protected override _toggleDisabled(): void {}
}
