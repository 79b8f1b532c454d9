import { say } from "../../../casting/reader.ts";
import { t } from "../../../rules/text.ts";
import type { Page } from "../window.ts";
import { refreshPlan } from "./origins.ts";
import type { Plan } from "./plan.ts";
import { PreviewWindow } from "./preview-window.ts";

/** Brings a character's copies into line with their originals. */
export class RefreshWindow extends PreviewWindow {
  readonly #actor: Actor.Implementation;

  constructor(actor: Actor.Implementation) {
    super({ window: { icon: "fa-solid fa-arrows-rotate" } });
    this.#actor = actor;
  }

  override get title(): string {
    return say(t("import.refreshTitle", { name: this.#actor.name }));
  }

  protected override makePlan(): Promise<Plan> {
    return refreshPlan(this.#actor);
  }

  protected override async page(): Promise<Page> {
    const { sections, ...preview } = await this.preview(t("import.refresh"), t("import.upToDate"));
    const hint = t("import.refreshHint");
    return { ...preview, accent: this.#actor.type, fields: [], sections: [{ hint }, ...sections] };
  }
}
