import { DataField } from "../common/data/field.ts";
import { DataModel } from "../common/data/model.ts";
import { type Data, deepClone } from "../common/objects.ts";
import { userSettingKey } from "../common/protocol.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";

export interface SettingOptions {
  name?: string;
  hint?: string;
  scope?: "world" | "user" | "client";
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: unknown, options: Data, userId: string) => void;
}

interface Identity {
  id: string;
  namespace: string;
  key: string;
}

export type SettingConfig = SettingOptions & Identity & Required<Pick<SettingOptions, "scope">>;

const isModel = (type: unknown): type is typeof DataModel =>
  typeof type === "function" && type.prototype instanceof DataModel;

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value), {});
  if (isModel(type)) return new type(Object(value));
  if (value === null || value === undefined) return value;
  const primitive = [String, Number, Boolean].find((candidate) => candidate === type);
  return primitive ? primitive(value) : deepClone(value);
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly #stored: Data;

  constructor(stored: Data) {
    this.#stored = stored;
  }

  register(namespace: string, key: string, options: SettingOptions): void {
    const id = `${namespace}.${key}`;
    const initial = options.type instanceof DataField ? options.type.clean(options.default) : options.default;
    this.settings.set(id, { scope: "client", ...options, default: initial ?? null, id, namespace, key });
  }

  get(namespace: string, key: string): unknown {
    const setting = this.#registered(namespace, key);
    const storedKey = this.#storedKey(setting);
    const stored: unknown =
      setting.scope === "client"
        ? JSON.parse(localStorage.getItem(storedKey) ?? "null")
        : this.#stored[storedKey];
    return cast(setting, stored ?? setting.default);
  }

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const setting = this.#registered(namespace, key);
    const { id, scope, type } = setting;
    const value = type instanceof DataField ? type.clean(given) : given;
    if (type instanceof DataField) type.check(value, id);
    if (scope === "client") {
      localStorage.setItem(this.#storedKey(setting), JSON.stringify(value));
      setting.onChange?.(this.get(namespace, key), {}, game.userId);
      Hooks.callAll("clientSettingChanged", id, this.get(namespace, key), {});
    } else {
      if (!game._documentsReady)
        throw new Error(`The setting ${id} cannot be set before the game is set up.`);
      await game._server.call("setSetting", id, value, scope);
    }
    return this.get(namespace, key);
  }

  /** Takes in a value that the server has stored. */
  _receive(storedKey: string, value: unknown, userId: string, options: Data): void {
    const hook = storedKey in this.#stored ? "updateSetting" : "createSetting";
    this.#stored[storedKey] = value;
    const setting = this.settings.values().find((candidate) => this.#storedKey(candidate) === storedKey);
    if (!setting) return;
    const current = this.get(setting.namespace, setting.key);
    setting.onChange?.(current, options, userId);
    const changed = hook === "updateSetting" ? [{ value: JSON.stringify(value) }] : [];
    Hooks.callAll(hook, { key: setting.id, value: current }, ...changed, options, userId);
  }

  /** Seats are tabs of one browser, so a client's setting is kept for each user too. */
  #storedKey({ id, scope }: SettingConfig): string {
    return scope === "world" ? id : userSettingKey(id, game.userId);
  }

  #registered(namespace: string, key: string): SettingConfig {
    const setting = this.settings.get(`${namespace}.${key}`);
    if (!setting) throw new Error(`"${namespace}.${key}" is not a registered game setting.`);
    return setting;
  }
}
