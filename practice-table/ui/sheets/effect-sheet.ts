import { CONST } from "../../client/config.ts";
import type { ActiveEffect } from "../../client/documents/index.ts";
import { type Data, asData, asList, getProperty, setProperty } from "../../common/objects.ts";
import { field, iconButton, textButton } from "../chrome/controls.ts";
import { h, type Child } from "../dom.ts";
import { optionElements } from "../handlebars/choices.ts";
import { formInput } from "../handlebars/form-fields.ts";
import { TEXT } from "../strings.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import type { SheetOptions } from "./document-sheet.ts";
import { PlainSheet } from "./plain-sheet.ts";

const words = TEXT.sheets;
const CHANGES = "system.changes";
const TYPES = Object.keys(CONST.ACTIVE_EFFECT_CHANGE_TYPES).map((type) => ({ value: type, label: type }));

export class ActiveEffectConfig extends PlainSheet<ActiveEffect> {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 560 }, form: { closeOnSubmit: true } };

  get #changes(): Data[] {
    return asList(getProperty(this.document._source, CHANGES)).map(asData);
  }

  #field(label: string, name: string): HTMLElement {
    const value = getProperty(this.document._source, name);
    return field(label, formInput(this.document.getFieldForProperty(name), { name, value, rootId: this.id }));
  }

  #changeRow({ key, type, value }: Data, index: number): HTMLElement {
    const named = (part: string, label: string) => ({
      name: `${CHANGES}.${index}.${part}`,
      "aria-label": label,
    });
    return h(
      "div",
      { class: "pt-row" },
      h("input", { ...named("key", words.key), value: String(key), placeholder: words.key }),
      h("select", named("type", TEXT.type), ...optionElements(TYPES, { selected: type })),
      h("input", {
        ...named("value", words.value),
        value: typeof value === "string" ? value : JSON.stringify(value),
      }),
      iconButton("trash", words.removeChange, () => this.#saveWith((changes) => changes.toSpliced(index, 1))),
    );
  }

  override async _renderHTML(): Promise<Child[]> {
    return [
      this.#field(TEXT.name, "name"),
      this.#field(words.disabled, "disabled"),
      this.#field(words.duration, "duration.value"),
      this.#field(words.units, "duration.units"),
      h("h2", { class: "pt-caption" }, words.changes),
      ...this.#changes.map((change, index) => this.#changeRow(change, index)),
      textButton("plus", words.addChange, () => this.#saveWith((changes) => [...changes, {}])),
      h("footer", { class: "form-footer" }, h("button", { type: "submit" }, TEXT.save)),
    ];
  }

  /** The list is replaced whole, so each row is laid over its stored change to keep its phase and priority. */
  override _processFormData(event: Event | null, form: HTMLFormElement, data: FormDataExtended): Data {
    const submitted = super._processFormData(event, form, data);
    const rows = this.#changes.map((change, index) => ({
      ...change,
      ...asData(getProperty(submitted, `${CHANGES}.${index}`)),
    }));
    setProperty(submitted, CHANGES, rows);
    return submitted;
  }

  async #saveWith(edit: (changes: unknown[]) => unknown[]): Promise<void> {
    if (!this.form) return;
    const data = this._processFormData(null, this.form, new FormDataExtended(this.form));
    setProperty(data, CHANGES, edit(asList(getProperty(data, CHANGES))));
    await this.document.update(data);
  }
}
