import * as v from "valibot";
import { Modifier } from "../dice/modifiers.ts";
import { Effects } from "../effects/effect.ts";
import { Pool } from "../model/documents.ts";
import { Action } from "./action.ts";
import { Thing } from "./sunder.ts";

export const Cast = v.object({
  action: Action,
  name: v.string(),
  img: v.string(),
  weave: v.string(),
  effects: Effects,
  damageModifiers: v.array(Modifier),
  targets: v.array(v.string()),
  /** The name of an effigy's target who has no actor. */
  absent: v.optional(v.string()),
  resisted: v.boolean(),
  /** In combat, the later round in which the weave is finished. */
  readyIn: v.optional(v.number()),
  effigy: v.optional(Thing),
  /** The foci that it works through. */
  foci: v.array(Thing),
  /** The wards that may cover them. */
  shelters: v.array(Modifier),
  keptUp: v.picklist(["no", "action", "free"]),
  /** She means to keep it up. */
  keep: v.boolean(),
  /** A stunned witch can weave, but keep nothing up. */
  stunned: v.boolean(),
  veil: v.boolean(),
  ward: v.optional(v.string()),
  shelter: v.number(),
  anchor: v.optional(Thing),
  /** Set for a coercive or necromantic weave. */
  darkSide: v.optional(Pool),
});
export type Cast = v.InferOutput<typeof Cast>;
