import * as v from "valibot";
import { HOUR, UNIT_SECONDS } from "../units.ts";
import { type EffectDoc, EffectFlags } from "./documents.ts";

const BONUS = "system.bonus.";
const SIGNS: Record<string, number> = { add: 1, subtract: -1 };
const LEAST_SECONDS: Record<string, number> = { turns: 1, rounds: 1, ...UNIT_SECONDS };

const Stored = v.object({
  name: v.string(),
  img: v.fallback(v.string(), ""),
  statuses: v.fallback(v.array(v.string()), []),
  system: v.fallback(
    v.object({ changes: v.array(v.object({ key: v.string(), type: v.string(), value: v.unknown() })) }),
    { changes: [] },
  ),
  duration: v.fallback(v.object({ value: v.number(), units: v.string() }), {
    value: Infinity,
    units: "seconds",
  }),
  flags: v.fallback(v.object({ triweave: EffectFlags }), { triweave: {} }),
});

/** The snapshot of an Active Effect's stored data, whoever made it. */
export function readEffect(uuid: string, source: unknown): EffectDoc {
  const { name, img, statuses, system, duration, flags } = v.parse(Stored, source);
  const bonuses: Record<string, number> = {};
  for (const { key, type, value } of system.changes) {
    const bonus = key.slice(BONUS.length);
    if (key.startsWith(BONUS))
      bonuses[bonus] = (bonuses[bonus] ?? 0) + (SIGNS[type] ?? 0) * (Number(value) || 0);
  }
  const brief = duration.value * (LEAST_SECONDS[duration.units] ?? HOUR) < HOUR;
  return { ...flags.triweave, uuid, name, img, statuses, bonuses, brief };
}
