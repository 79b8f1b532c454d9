import { game } from "../../client/game.ts";
import { closest } from "../dom.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { notifications } from "../ux/notifications.ts";
import { buildFrame, toggleControls, type Frame } from "./frame.ts";
import { baseOptions, classChain, mergeOptions, staticOf } from "./options.ts";
import type {
  Configuration,
  FormConfiguration,
  HeaderControl,
  Options,
  Position,
  RenderOptions,
} from "./options.ts";
import { place, trackDrag } from "./position.ts";
import { describeTabs, showTab, type TabsConfiguration } from "./tabs.ts";

let lastId = 0;
let topLayer = 100;

/** The half of ApplicationV2 that answers the user: options, frame, position, tabs, actions and forms. */
export abstract class ApplicationWindow extends EventTarget {
  static TABS: Record<string, TabsConfiguration> = {};

  readonly options: Readonly<Configuration>;
  position: Position;
  tabGroups: Record<string, string | null>;
  #frame: Frame = {};

  constructor(options: Options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    const groups = Object.entries(staticOf(ApplicationWindow, "TABS", this));
    this.tabGroups = Object.fromEntries(groups.map(([group, { initial }]) => [group, initial ?? null]));
  }

  abstract get element(): HTMLElement | null;
  abstract close(options?: object): Promise<this>;

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return this.options.window.title && game.i18n.localize(this.options.window.title);
  }

  get window(): Frame {
    return this.#frame;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get classList(): DOMTokenList | undefined {
    return this.element?.classList;
  }

  get form(): HTMLFormElement | null {
    return [this.element, this.#frame.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }

  _initializeApplicationOptions(options: Options): Configuration {
    const merged = baseOptions();
    for (const { defaults } of classChain(this).toReversed()) mergeOptions(merged, defaults);
    mergeOptions(merged, options);
    merged.uniqueId = String(++lastId);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = document.createElement(this.options.tag);
    element.id = this.id;
    element.classList.add(...this.options.classes);
    if (element instanceof HTMLFormElement) element.autocomplete = "off";
    this.#frame = this.hasFrame ? buildFrame(element, this.options) : { content: element };
    return element;
  }

  _updateFrame({ window = {} }: RenderOptions): void {
    const { title, icon, controls } = this.#frame;
    if (title && window.title !== undefined) title.textContent = window.title;
    if (icon && window.icon !== undefined) icon.className = `window-icon ${window.icon || "hidden"}`;
    controls?.classList.toggle("hidden", this.#visibleControls().length === 0);
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  #visibleControls(): HeaderControl[] {
    return this._getHeaderControls().filter(({ visible = true }) =>
      typeof visible === "function" ? visible.call(this) : visible,
    );
  }

  setPosition(position: Partial<Position> = {}): Position {
    if (!this.element)
      throw new Error(`Application "${this.id}" cannot be positioned before it is rendered.`);
    if (this.options.window.positioned)
      this.position = place(this.element, { ...this.position, ...position });
    return this.position;
  }

  bringToFront(): void {
    if (!this.element) throw new Error(`Application "${this.id}" cannot be raised before it is rendered.`);
    if (this.position.zIndex !== topLayer) this.position.zIndex = ++topLayer;
    this.element.style.zIndex = String(topLayer);
  }

  _getTabsConfig(group: string): TabsConfiguration | null {
    return staticOf(ApplicationWindow, "TABS", this)[group] ?? null;
  }

  _prepareTabs(group: string): object {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return describeTabs(group, config, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab: string, group: string, { force = false } = {}): void {
    if (!tab || !group) throw new Error("You must pass both the tab and tab group identifier");
    if (this.tabGroups[group] === tab && !force) return;
    if (!this.#frame.content) throw new Error(`Application "${this.id}" has no tabs before it is rendered.`);
    showTab(this.#frame.content, tab, group);
    this.tabGroups[group] = tab;
  }

  _attachFrameListeners(): void {
    const { element, form } = this;
    const { header, resize } = this.#frame;
    if (!element) return;
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("auxclick", (event) => this.#onClick(event));
    form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
    if (!header) return;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    header.addEventListener("dblclick", (event) => {
      if (!closest(event, "button")) element.classList.toggle("minimized");
    });
    trackDrag(header, element, (box, dx, dy) => this.setPosition({ left: box.left + dx, top: box.top + dy }));
    if (!resize) return;
    trackDrag(resize, element, (box, dx, dy) =>
      this.setPosition({ width: box.width + dx, height: box.height + dy }),
    );
  }

  #onClick(event: MouseEvent): unknown {
    const target = closest(event, "[data-action]");
    const name = target?.dataset.action;
    if (!target || !name) return;
    const primary = event.button === 0;
    if (name === "close") return primary && this.close();
    if (name === "tab") return primary && this._onClickTab(event);
    if (name === "toggleControls") return primary && toggleControls(this.#frame, this.#visibleControls());
    const action = this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    return buttons.includes(event.button) && handler.call(this, event, target);
  }

  _onClickTab(event: MouseEvent): void {
    const { tab = "", group = "" } = closest(event, "[data-tab]")?.dataset ?? {};
    this.changeTab(tab, group);
  }

  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  _onChangeForm(config: FormConfiguration, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm(config: FormConfiguration, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    if (!(form instanceof HTMLFormElement))
      throw new Error("A form must be submitted while its event is live.");
    try {
      await config.handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      notifications.error(error);
      return;
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: object = {}): Promise<unknown> {
    const { form } = this;
    const config = this.options.form;
    if (!form || !config.handler)
      throw new Error(`Application "${this.id}" has no form handler to submit to.`);
    return config.handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }
}
