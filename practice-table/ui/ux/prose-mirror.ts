import { cleanHTML, h, icon, on, parseHTML } from "../dom.ts";
import { TEXT } from "../strings.ts";

/**
 * Core's rich text field, without its toolbar. A toggled one shows its children until it is opened.
 * As in core, the editor is positioned absolutely, so the element needs a height of its own.
 */
export class ProseMirrorElement extends HTMLElement {
  static readonly formAssociated = true;

  #value = "";
  #shown: Node[] | undefined;
  #editor: HTMLElement | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#editor ? cleanHTML(this.#editor.innerHTML) : this.#value;
  }

  set value(html: string) {
    this.#value = html;
    this.#shown = [...parseHTML(cleanHTML(html)).childNodes];
    this.#draw(false);
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  get open(): boolean {
    return this.#editor !== undefined;
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  connectedCallback(): void {
    if (this.#shown) return;
    this.#value = this.getAttribute("value") ?? "";
    this.#shown = [...this.childNodes];
    this.removeAttribute("value");
    this.classList.add("editor", "prosemirror");
    this.#draw(false);
  }

  formDisabledCallback(): void {
    if (this.#shown) this.#draw(false);
  }

  #draw(opened: boolean): void {
    const toggled = this.hasAttribute("toggled");
    const editing = !this.disabled && (opened || !toggled);
    const content = h("div", { class: "editor-content" });
    if (editing || !toggled) content.innerHTML = cleanHTML(this.#value);
    else content.append(...(this.#shown ?? []));
    this.#editor = editing ? content : undefined;
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    if (editing) {
      Object.assign(content, { contentEditable: "true", role: "textbox", ariaMultiLine: "true" });
      content.ariaLabel = this.ariaLabel ?? TEXT.editor.text;
    }
    this.replaceChildren(content, editing ? this.#saveButton() : this.#editButton());
    if (opened) content.focus();
  }

  #editButton(): HTMLElement {
    const attributes = {
      type: "button",
      class: "icon toggle",
      "aria-label": TEXT.editor.edit,
      disabled: this.disabled,
    };
    return on(h("button", attributes, icon("pen-to-square")), { click: () => this.#draw(true) });
  }

  #saveButton(): HTMLElement {
    const attributes = { type: "button", class: "icon save", "aria-label": TEXT.editor.save };
    return on(h("button", attributes, icon("floppy-disk")), { click: () => this.save() });
  }

  save(): void {
    const edited = this.value;
    if (edited === this.#value) this.#draw(false);
    else this.value = edited;
  }
}

customElements.define("prose-mirror", ProseMirrorElement);
