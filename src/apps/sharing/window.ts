import { say } from "../../casting/reader.ts";
import type { Choices, Field } from "../../rules/pipeline/form.ts";
import { t, type Text } from "../../rules/text.ts";
import { fieldView, isControl, readControl } from "../shared/fields.ts";
import { templatePath } from "../shared/templates.ts";
import { SurfaceWindow } from "../sheets/surface-window.ts";
import type { Action, Row, Section } from "../views/view.ts";

/** A window of choices above a list, with its buttons below. */
export interface Page {
  accent?: string;
  /** Asks for a file. `accept` lists its extensions. */
  intake?: { accept: string; chosen?: string };
  fields: (Omit<Field, "value"> & Partial<Pick<Field, "value">> & { readonly?: boolean })[];
  sections: Section[];
  status?: Text;
  problems?: Text[];
  progress?: { done: number; total: number };
  /** The last is the main one. */
  actions: Action[];
}

const ROWS_AT_FIRST = 25;
const ROWS_MORE = 100;

export abstract class SharingWindow extends SurfaceWindow {
  static override DEFAULT_OPTIONS = { classes: ["tw-sharing"], window: { resizable: true } };

  static override PARTS = { main: { template: templatePath("sharing") } };

  /** What the user has put in each field. */
  protected choices: Choices = {};
  readonly #lengths = new Map<string, number>();

  protected abstract page(): Page | Promise<Page>;

  protected onChoice(_name: string): void {
    this.#lengths.clear();
    void this.render();
  }

  protected text(name: string): string {
    return String(this.choices[name] ?? "");
  }

  /** Draws the start of a long list, with a button for more. */
  protected bounded<Entry>(id: string, entries: readonly Entry[], rowOf: (entry: Entry) => Row): Row[] {
    const length = this.#lengths.get(id) ?? ROWS_AT_FIRST;
    const rows = entries.slice(0, length).map(rowOf);
    if (entries.length <= length) return rows;
    const call = () => {
      this.#lengths.set(id, length + ROWS_MORE);
      return this.render();
    };
    const name = t("browser.rest", { count: entries.length - length });
    return [...rows, { name, actions: [{ label: t("browser.more"), icon: "angles-down", call }] }];
  }

  protected override async _prepareContext(): Promise<object> {
    const { fields, sections, status, problems = [], actions, accent = "npc", ...rest } = await this.page();
    const { id } = this;
    const presenter = this.present();
    return {
      ...rest,
      id,
      accent,
      fields: fields.map((field) =>
        fieldView(`${id}-${field.name}`, { value: this.choices[field.name] ?? null, ...field }),
      ),
      // These come before the list, so that a button keeps its meaning while the list changes.
      buttons: actions.map((action) => presenter.button(action, action === actions.at(-1))),
      sections: await presenter.sections(sections),
      status: status === undefined ? undefined : say(status),
      problems: problems.map(say),
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      if (!isControl(target) || !target.dataset.type) return;
      const read = readControl(target);
      if ("value" in read && read.value !== null) this.choices[target.name] = read.value;
      else delete this.choices[target.name];
      this.onChoice(target.name);
    });
  }
}
