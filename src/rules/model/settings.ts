import type * as v from "valibot";
import { STYLES } from "../crossing/styles.ts";
import { WILD_ONES } from "../dice/d6.ts";
import { choice, flag } from "../schema/index.ts";

/** A world setting, named by the phrases `setting.<id>.name` and `.hint`. */
export interface Setting<Value = unknown> {
  id: string;
  schema: v.GenericSchema<unknown, Value>;
  /** Its value is the UUID of a RollTable, which `world.table` reads. */
  table?: boolean;
}

export const defineSetting = <Value>(setting: Setting<Value>): Setting<Value> => setting;

export const TABLE_STYLE = defineSetting({ id: "tableStyle", schema: choice(STYLES, "style") });
export const WILD_ONE = defineSetting({ id: "wildOne", schema: choice(WILD_ONES, "dice.wildOne") });
export const APPLY_AT_ONCE = defineSetting({ id: "applyAtOnce", schema: flag(false) });
