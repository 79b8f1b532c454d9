import { templatePath } from "./templates.ts";
import { patchPart } from "./patch.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** A window with one part, redrawn in place. */
export class TriweaveWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = { classes: ["triweave", "tw-window"], window: { resizable: true } };

  static override PARTS = { main: { template: templatePath("page") } };

  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: object,
  ): void {
    if (!patchPart(result.main, content)) super._replaceHTML(result, content, options);
  }
}
