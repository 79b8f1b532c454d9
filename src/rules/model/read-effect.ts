import * as v from "valibot";
import { type EffectDoc, EffectFlags } from "./documents.ts";

const BONUS = "system.bonus.";
const SIGNS: Record<string, number> = { add: 1, subtract: -1 };

const Stored = v.object({
  name: v.string(),
  img: v.fallback(v.string(), ""),
  statuses: v.fallback(v.array(v.string()), []),
  system: v.fallback(
    v.object({ changes: v.array(v.object({ key: v.string(), type: v.string(), value: v.unknown() })) }),
    { changes: [] },
  ),
  flags: v.fallback(v.object({ triweave: EffectFlags }), { triweave: {} }),
});

/** The snapshot of an Active Effect's stored data, whoever made it. */
export function readEffect(uuid: string, source: unknown): EffectDoc {
  const { name, img, statuses, system, flags } = v.parse(Stored, source);
  const bonuses: Record<string, number> = {};
  for (const { key, type, value } of system.changes) {
    const bonus = key.slice(BONUS.length);
    if (key.startsWith(BONUS))
      bonuses[bonus] = (bonuses[bonus] ?? 0) + (SIGNS[type] ?? 0) * (Number(value) || 0);
  }
  return { ...flags.triweave, uuid, name, img, statuses, bonuses };
}
