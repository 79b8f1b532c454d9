import { templatePath } from "./templates.ts";
import { patchPart } from "./patch.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** A window with one part, redrawn in place. */
export class TriweaveWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = { classes: ["triweave", "tw-window"], window: { resizable: true } };

  static override PARTS = { main: { template: templatePath("page") } };

  /** False if there is nothing to patch yet. */
  protected patch(fresh: HTMLElement | undefined, content: HTMLElement): boolean {
    return patchPart(fresh, content);
  }

  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: object,
  ): void {
    if (!this.patch(result.main, content)) super._replaceHTML(result, content, options);
  }
}
