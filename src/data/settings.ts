import * as v from "valibot";
import { ROUND_SECONDS } from "../rules/crossing/styles.ts";
import { type Setting, TABLE_STYLE } from "../rules/model/settings.ts";
import { SETTINGS, SHOWN, traditionOf } from "../rules/registry.ts";
import { shapeOf } from "../rules/schema/index.ts";
import { numberField } from "./fields.ts";

export const settingOf = <Value>({ id, schema }: Setting<Value>): Value =>
  v.parse(schema, game.settings.get("triweave", id));

function settingsChanged(): void {
  CONFIG.time.roundTime = ROUND_SECONDS[settingOf(TABLE_STYLE)];
  Hooks.callAll("triweave.settingsChanged");
}

function optionsOf({ id, schema }: Setting) {
  const shape = shapeOf(schema);
  switch (shape.kind) {
    case "flag":
      return { type: Boolean, default: shape.initial };
    case "number":
      // For a plain Number, core's form stores whatever is typed, or null.
      return { type: numberField(shape), default: shape.initial ?? 0 };
    case "text":
      return { type: String, default: shape.initial };
    case "choice": {
      const choices = Object.fromEntries(
        shape.options.map((option) => [option, `TRIWEAVE.${shape.labels}.${option}`]),
      );
      return { type: String, default: shape.initial, choices };
    }
    default:
      throw new Error(`The setting ${id} cannot be a ${shape.kind}`);
  }
}

export function registerSettings(): void {
  for (const setting of SETTINGS) {
    const { id } = setting;
    game.settings.register("triweave", id, {
      name: `TRIWEAVE.setting.${id}.name`,
      hint: `TRIWEAVE.setting.${id}.hint`,
      scope: "world",
      config: true,
      onChange: settingsChanged,
      ...optionsOf(setting),
    });
  }
  CONFIG.time.roundTime = ROUND_SECONDS[settingOf(TABLE_STYLE)];
}

/** Whether the table plays this tradition. What belongs to none is always shown. */
export function isShown(tradition: string | undefined): boolean {
  const setting = SHOWN.get(tradition ?? "");
  return !setting || settingOf(setting);
}

/** A Create dialog's options, offering only the types of traditions that the table plays. */
export function withShownTypes<Options extends object>(all: readonly string[], options?: Options) {
  const types = all.filter((type) => type !== "base" && isShown(traditionOf(type)));
  return Object.assign({ types }, options);
}
