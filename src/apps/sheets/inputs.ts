import { valueAt } from "../../rules/paths.ts";
import { closest, type Control, isControl } from "../shared/fields.ts";
import { type Draft, draftOf } from "./drafts.ts";
import { type Binding, editField, saveControl } from "./edits.ts";
import type { Presenter } from "./presenter.ts";

/** Saves each input when it changes, and keeps the draft of the one being typed in. */
export class Inputs {
  draft: Draft | undefined;
  readonly #shown: () => Presenter | undefined;
  readonly #redraw: () => unknown;

  constructor(shown: () => Presenter | undefined, redraw: () => unknown) {
    this.#shown = shown;
    this.#redraw = redraw;
  }

  listen(root: HTMLElement): void {
    root.addEventListener("change", ({ target }) => void this.#save(target));
    root.addEventListener("input", ({ target }) => {
      const binding = this.#bindingOf(target);
      if (binding && isControl(target)) this.#preview(target, binding, false);
    });
    root.addEventListener("focusout", () => {
      if (!this.draft?.saving) this.draft = undefined;
    });
  }

  /** The editor's own controls and its secrets raise changes too, but have no binding. */
  #bindingOf(target: EventTarget | null): Binding | undefined {
    const field = closest(target, "[name]");
    return field === target ? this.#shown()?.bindings.get(field?.getAttribute("name") ?? "") : undefined;
  }

  /** An actor's values depend on its effects and items, so only an item is drawn ahead of its save. */
  #preview(control: Control, binding: Binding, saving: boolean): void {
    const home = this.#shown()?.setting.home;
    if (!(home instanceof Item) || home.uuid !== binding.doc) return;
    const before = this.draft;
    this.draft = draftOf(control, binding, saving);
    if (before?.path !== binding.path || before.value !== this.draft?.value) this.#redraw();
  }

  async #save(target: EventTarget | null): Promise<void> {
    const binding = this.#bindingOf(target);
    if (!binding) return;
    if (!isControl(target)) return editField(binding.doc, binding.path, () => valueAt(target, "value"));
    this.#preview(target, binding, true);
    const { draft } = this;
    try {
      await saveControl(target, binding);
    } finally {
      if (this.draft === draft) this.draft = undefined;
      // A save that failed or was vetoed must not go on showing.
      if (draft && valueAt(this.#shown()?.setting.home?._source, draft.path) !== draft.value) this.#redraw();
    }
  }
}
