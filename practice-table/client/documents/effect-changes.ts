import { type Data, getProperty, setProperty } from "../../common/objects.ts";
import { Roll } from "../dice/roll.ts";
import { Hooks } from "../hooks.ts";
import type { Actor } from "./actor.ts";

export interface EffectChange {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority?: number | null;
}

const ARITHMETIC: Record<string, (current: number, delta: number) => number> = {
  add: (current, delta) => current + delta,
  subtract: (current, delta) => current - delta,
  multiply: (current, delta) => current * delta,
  upgrade: Math.max,
  downgrade: Math.min,
  override: (_current, delta) => delta,
};

function combine(type: string, current: unknown, delta: unknown): unknown {
  if (typeof current === "number") return ARITHMETIC[type]?.(current, Number(delta)) ?? current;
  if (typeof current === "boolean") {
    return Boolean(
      Math.max(0, ARITHMETIC[type]?.(Number(current), Number(String(delta) === "true")) ?? Number(current)),
    );
  }
  if (type === "override" || current === null || current === undefined) return delta;
  if (type !== "add" && type !== "subtract") return current;
  if (typeof current === "string")
    return type === "add" ? current + String(delta) : current.replace(String(delta), "");
  if (!Array.isArray(current) && !(current instanceof Set)) return current;
  const rows: unknown[] = [delta].flat();
  return type === "add" ? [...current, ...rows] : [...current].filter((row) => !rows.includes(row));
}

/** Applies one change to the prepared actor, and returns the value that it set, by path. */
export function applyChange(actor: Actor, change: EffectChange): Data {
  const { key, type, value } = change;
  const current = getProperty(actor, key);
  const refers = typeof value === "string" && value.includes("@");
  const delta = refers ? Roll.replaceFormulaData(value, actor.getRollData()) : value;
  if (type === "custom") Hooks.call("applyActiveEffect", actor, change, current, delta, {});
  if (!Object.hasOwn(ARITHMETIC, type)) return {};
  let next = combine(type, current, delta);
  const field = actor.getFieldForProperty(key);
  if (field) {
    // A field cleans what an effect gives it, so its limits still hold.
    const cleaned = field.clean(next);
    try {
      field.check(cleaned, key);
    } catch (error) {
      console.warn(`An Active Effect on ${actor.uuid} was not applied:`, error);
      return {};
    }
    next = field.initialize(cleaned, actor);
  }
  setProperty(actor, key, next);
  return { [key]: next };
}
