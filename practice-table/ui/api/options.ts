import { isPlainObject } from "es-toolkit";
import type { FormDataExtended } from "../ux/form-data.ts";

export interface Position {
  top?: number;
  left?: number;
  width: number | "auto";
  height: number | "auto";
  zIndex?: number;
}

export interface HeaderControl {
  icon: string;
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
  onClick?: (event: MouseEvent) => unknown;
}

export interface FormConfiguration {
  handler?(event: Event, form: HTMLFormElement, data: FormDataExtended, options?: object): unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

type Action = (event: MouseEvent, target: HTMLElement) => unknown;

export interface Configuration {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string | false;
    controls: HeaderControl[];
    resizable: boolean;
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: FormConfiguration;
  position: Position;
}

export type Options = Partial<Omit<Configuration, "window" | "position">> & {
  window?: Partial<Configuration["window"]>;
  position?: Partial<Position>;
};

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Partial<Position>;
  window?: { title?: string; icon?: string | false };
  tab?: string | Record<string, string>;
  pageId?: string;
}

export type Context = Record<string, unknown>;

export function baseOptions(): Configuration {
  return {
    id: "app-{id}",
    uniqueId: "",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };
}

/** Down the class chain, arrays add up and plain objects merge; anything else is replaced. */
export function mergeOptions(target: object, source: object): void {
  for (const [key, value] of Object.entries(source)) {
    const prior: unknown = Reflect.get(target, key);
    if (Array.isArray(value)) {
      Reflect.set(target, key, Array.isArray(prior) ? prior.concat(value) : value.slice());
    } else if (isPlainObject(value)) {
      const merged = isPlainObject(prior) ? prior : {};
      mergeOptions(merged, value);
      Reflect.set(target, key, merged);
    } else Reflect.set(target, key, value);
  }
}

/** The classes of an application, from its own up to ApplicationV2. */
export function classChain(application: object): { name: string; defaults: object }[] {
  const chain = [];
  let current: unknown = application.constructor;
  for (
    ;
    typeof current === "function" && "DEFAULT_OPTIONS" in current;
    current = Object.getPrototypeOf(current)
  ) {
    const own = Object.hasOwn(current, "DEFAULT_OPTIONS") && current.DEFAULT_OPTIONS;
    chain.push({ name: current.name, defaults: isPlainObject(own) ? own : {} });
  }
  return chain;
}

/** Reads a static member, such as PARTS, from the class that the application was built from. */
export function staticOf<Base extends object, Key extends keyof Base>(
  base: Base,
  key: Key,
  application: object,
): Base[Key] {
  return Reflect.get(application.constructor, key) ?? base[key];
}
