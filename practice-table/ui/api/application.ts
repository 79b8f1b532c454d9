import { Hooks } from "../../client/hooks.ts";
import { notifications } from "../ux/notifications.ts";
import { classChain, staticOf, type Context, type Options, type RenderOptions } from "./options.ts";
import { ApplicationWindow } from "./window.ts";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 } as const;

/** Every application that is on the screen, by id. */
export const instances = new Map<string, ApplicationV2>();

/** The life of an application, in core's order. Renders and closes wait their turn in one queue. */
export class ApplicationV2 extends ApplicationWindow {
  static DEFAULT_OPTIONS: Options = {};

  #element: HTMLElement | null = null;
  #state: number = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  get element(): HTMLElement | null {
    return this.#element;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  render(options: RenderOptions | boolean = {}, rest: RenderOptions = {}): Promise<this> {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...rest, force: options } : { ...options }),
    );
  }

  close(options: object = {}): Promise<this> {
    return this.#enqueue(() => this.#close(options));
  }

  #enqueue(step: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(step);
    this.#queue = Promise.allSettled([done]);
    return done.then(() => this);
  }

  async #render(options: RenderOptions): Promise<void> {
    const first = (options.isFirstRender = this.#state <= STATES.NONE);
    if ((first && !options.force) || !this.#mayRender(options)) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    this.#state = STATES.RENDERING;
    const element = await this.#draw(context, options);
    if (first) {
      instances.set(this.id, this);
      this._insertElement(element);
    }
    if (this.hasFrame) this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (options.position ?? this.position.height === "auto") this.setPosition(options.position);
    if (options.force && this.hasFrame) this.bringToFront();
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", element, context, options);
    await this._postRender(context, options);
  }

  #mayRender(options: RenderOptions): boolean {
    try {
      return this._canRender(options) !== false;
    } catch (error) {
      notifications.warn(error);
      return false;
    }
  }

  async #draw(context: Context, options: RenderOptions): Promise<HTMLElement> {
    try {
      await this._preRender(context, options);
      if (!this.#element) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      this._replaceHTML(
        await this._renderHTML(context, options),
        this.window.content ?? this.#element,
        options,
      );
      return this.#element;
    } catch (cause) {
      this._tearDown({});
      this.#state = STATES.ERROR;
      throw new Error(`Failed to render Application "${this.id}": ${String(cause)}`, { cause });
    }
  }

  async #close(options: object): Promise<void> {
    if (!this.#element) return;
    await this._preClose(options);
    this.#state = STATES.CLOSING;
    this._tearDown(options);
    this.#state = STATES.CLOSED;
    this._onClose(options);
    this.#announce("close");
  }

  #announce(event: string, ...details: unknown[]): void {
    this.dispatchEvent(new Event(event));
    for (const { name } of classChain(this)) if (name) Hooks.callAll(`${event}${name}`, this, ...details);
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) {
      options.window = { title: this.title, icon: this.options.window.icon, ...options.window };
      options.position = { ...this.position, ...options.position };
    }
    const [group] = Object.keys(this.tabGroups);
    const tabs = typeof options.tab === "string" ? group && { [group]: options.tab } : options.tab;
    Object.assign(this.tabGroups, tabs);
  }

  async _prepareContext(_options: RenderOptions): Promise<Context> {
    const [group, ...others] = Object.keys(staticOf(ApplicationWindow, "TABS", this));
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }

  async _renderHTML(_context: Context, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML.`);
  }

  /** As in core, a second application with the same id takes the first one's place on the page. */
  _insertElement(element: HTMLElement): void {
    document.getElementById(element.id)?.remove();
    document.body.append(element);
    element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  _tearDown(_options: object): void {
    this.#element?.remove();
    this.#element = null;
    if (instances.get(this.id) === this) instances.delete(this.id);
  }

  _canRender(_options: RenderOptions): boolean | void {}
  async _preFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: object): Promise<void> {}
  _onClose(_options: object): void {}
}

export function closeTopWindow(): void {
  const windows = [...instances.values()].filter((application) => application.hasFrame);
  const top = windows.toSorted((a, b) => (a.position.zIndex ?? 0) - (b.position.zIndex ?? 0)).at(-1);
  void top?.close({ closeKey: true });
}
