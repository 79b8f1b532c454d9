import { documentAt } from "../../casting/lookup.ts";
import { notify, say } from "../../casting/reader.ts";
import { t } from "../../rules/text.ts";
import type { MacroDrop } from "../hotbar.ts";
import { closest } from "../shared/fields.ts";
import { patchPart } from "../shared/patch.ts";
import { actorFor, perform } from "./deeds.ts";
import { Inputs } from "./inputs.ts";
import { Presenter, type Setting, tooltipOf } from "./presenter.ts";

function filterPicker(search: HTMLInputElement): void {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const entry of search.closest(".tw-picker")?.querySelectorAll("li") ?? [])
    entry.hidden = !words.every((word) => entry.textContent.toLowerCase().includes(word));
}

type Editor = HTMLElement & { open: boolean; save(): void };

/** Core's editor saves when it leaves the page, as on a change of tab, but by then nothing here can hear it. */
function saveLeavingEditors(fresh: HTMLElement | undefined, content: HTMLElement): void {
  for (const editor of content.querySelectorAll<Editor>("prose-mirror"))
    if (editor.open && !fresh?.querySelector("prose-mirror")) editor.save();
}

/** Makes a drawn view work: its buttons, inputs, dragging and keys. */
export class Surface {
  #next: Presenter | undefined;
  #shown: Presenter | undefined;
  #root: HTMLElement | undefined;
  readonly #inputs = new Inputs(
    () => this.#shown,
    () => this.#owner.render(),
  );
  /** The ids of the pickers that are open. */
  readonly #unfolded = new Set<string>();
  readonly #owner: { render(): unknown };

  constructor(owner: { render(): unknown }) {
    this.#owner = owner;
  }

  /** Starts a drawing. Clicks go on meaning what the old one says until `show`. */
  present(setting: Setting): Presenter {
    return (this.#next = new Presenter({ ...setting, draft: this.#inputs.draft }, this.#unfolded));
  }

  /** Patches the new drawing in. False if there is none to patch, and Foundry must insert it. */
  show(fresh: HTMLElement | undefined, content: HTMLElement): boolean {
    saveLeavingEditors(fresh, content);
    this.#shown = this.#next;
    if (this.#root !== content) this.#listen((this.#root = content));
    const patched = patchPart(fresh, content);
    for (const search of content.querySelectorAll<HTMLInputElement>(".tw-picker input")) filterPicker(search);
    return patched;
  }

  #deedAt(target: EventTarget | null) {
    return this.#shown?.deeds[Number(closest(target, "[data-deed]")?.dataset.deed)];
  }

  #listen(root: HTMLElement): void {
    root.addEventListener("click", ({ target, detail, shiftKey }) => {
      const deed = this.#deedAt(target);
      if (deed?.disabled) notify("warn", [deed.disabled]);
      else if (deed && (detail < 2 || "call" in deed || "update" in deed))
        void perform(deed, this.#shown?.setting.home, shiftKey);
    });
    this.#inputs.listen(root);
    root.addEventListener("input", ({ target }) => {
      const search = closest(target, ".tw-picker")?.querySelector("input");
      if (search) filterPicker(search);
    });
    root.addEventListener("toggle", ({ target }) => this.#onToggle(target), { capture: true });
    root.addEventListener("pointerover", ({ target }) => this.#explain(target));
    root.addEventListener("dragstart", (event) => this.#onDragStart(event));
    root.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** Foundry looks for a tooltip on `pointerenter`, which comes after this. */
  #explain(target: EventTarget | null): void {
    const explained = closest(target, "[data-explanation]");
    const explanation = this.#shown?.explanations.get(explained?.dataset.explanation ?? "");
    if (explained && explanation) explained.dataset.tooltipHtml = tooltipOf(explanation);
  }

  #onToggle(target: EventTarget | null): void {
    const picker = closest(target, ".tw-picker");
    if (!picker) return;
    if (!picker.hasAttribute("open")) return void this.#unfolded.delete(picker.id);
    this.#unfolded.add(picker.id);
    this.#owner.render();
  }

  #onKey(event: KeyboardEvent): void {
    const tab = closest(event.target, "[role=tab]");
    const next = { ArrowRight: tab?.nextElementSibling, ArrowLeft: tab?.previousElementSibling }[event.key];
    if (!next) return;
    // Foundry would pan the canvas.
    event.stopPropagation();
    closest(next, "button")?.focus();
    closest(next, "button")?.click();
  }

  /** A row drags its item. Any other button that starts a procedure drags a macro. */
  #onDragStart(event: DragEvent): void {
    const dragged = closest(event.target, "[draggable=true]");
    const deed = dragged?.dataset.item ? undefined : this.#deedAt(dragged);
    let data: MacroDrop | { type: "Item"; uuid: string } | undefined;
    if (dragged?.dataset.item) data = { type: "Item", uuid: dragged.dataset.item };
    else if (deed && "run" in deed) {
      const { run, source, choices, quick, label = t(`procedure.${run}`) } = deed;
      const item = source ? documentAt(source) : undefined;
      const name =
        item && item.name !== say(label) ? say(t("sheet.macroName", { item: item.name, label })) : say(label);
      const options = {
        actor: actorFor(deed, this.#shown?.setting.home),
        source,
        choices,
        dialog: quick ? false : undefined,
      };
      data = { type: "triweave", name, img: item?.img ?? undefined, procedure: run, options };
    }
    if (data) event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  }
}
