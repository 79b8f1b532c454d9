import { game } from "../../client/game.ts";
import { cleanHTML, h, icon, on, parseHTML } from "../dom.ts";
import { TEXT } from "../strings.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { ApplicationV2 } from "./application.ts";
import type { Options } from "./options.ts";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: "submit" | "button";
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions extends Options {
  content?: string | HTMLDivElement;
  buttons?: DialogButton[];
  modal?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
}

type WithButtons<Name extends string> = DialogOptions & Partial<Record<Name, Partial<DialogButton>>>;

/** A string is sanitised. A bare div is trusted, but only its markup is used, so its listeners are lost. */
function markup(content: string | HTMLDivElement): string {
  if (typeof content === "string") return cleanHTML(content);
  if (content.tagName !== "DIV" || content.attributes.length > 0) {
    throw new Error("A dialog's content element must be a div with no attributes.");
  }
  return content.innerHTML;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  readonly #config: DialogOptions;

  constructor(options: DialogOptions) {
    super(options);
    if (!options.buttons?.length) throw new Error("You must define at least one entry in options.buttons");
    this.#config = options;
  }

  override async _renderHTML(): Promise<HTMLFormElement> {
    const { content = "", buttons = [] } = this.#config;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const elements = buttons.map((button) => {
      const { action, disabled, type = "submit" } = button;
      const element = h(
        "button",
        { type, disabled, class: button.class, "data-action": action, autofocus: button === preferred },
        button.icon && icon(button.icon),
        h("span", {}, game.i18n.localize(button.label)),
      );
      return on(element, { click: (event) => this.#choose(button, element, event) });
    });
    const form = h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off" },
      h("div", { class: "dialog-content standard-form" }, parseHTML(markup(content))),
      h("footer", { class: "form-footer" }, ...elements),
    );
    return on(form, { submit: (event) => event.preventDefault() });
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override _insertElement(element: HTMLElement): void {
    super._insertElement(element);
    if (!(element instanceof HTMLDialogElement)) return;
    if (this.#config.modal) element.showModal();
    else element.show();
  }

  async #choose(button: DialogButton, element: HTMLButtonElement, event: Event): Promise<void> {
    event.preventDefault();
    const result = (await button.callback?.(event, element, this)) ?? button.action;
    await this.#config.submit?.(result, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }

  static wait(options: DialogOptions): Promise<unknown> {
    const { promise, resolve, reject } = Promise.withResolvers<unknown>();
    const submit = async (result: unknown, dialog: DialogV2) => {
      await options.submit?.(result, dialog);
      resolve(result);
    };
    const dialog = new this({ ...options, submit });
    dialog.addEventListener("render", (event) => options.render?.(event, dialog));
    dialog.addEventListener("close", (event) => {
      const result = options.close?.(event, dialog);
      if (options.rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
      else resolve(result ?? null);
    });
    dialog.render({ force: true }).catch(reject);
    return promise;
  }

  static confirm({ yes, no, buttons = [], ...options }: WithButtons<"yes" | "no"> = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: TEXT.dialog.yes, icon: "check", callback: () => true, ...yes },
      { action: "no", label: TEXT.dialog.no, icon: "xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({
      ...options,
      position: { width: 400, ...options.position },
      buttons: [...answers, ...buttons],
    });
  }

  static prompt({ ok, buttons = [], ...options }: WithButtons<"ok"> = {}): Promise<unknown> {
    const answer = { action: "ok", label: TEXT.dialog.ok, icon: "check", default: true, ...ok };
    return this.wait({
      ...options,
      position: { width: 400, ...options.position },
      buttons: [answer, ...buttons],
    });
  }

  static input({ ok, ...options }: WithButtons<"ok"> = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement) =>
      form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }
}
