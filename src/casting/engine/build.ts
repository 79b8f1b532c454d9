import { idOf } from "../../rules/model/documents.ts";
import type { Change, EffectSpec } from "../../rules/pipeline/changes.ts";
import type { Text } from "../../rules/text.ts";
import type { Source } from "./table.ts";

/** `CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS` */
const ALWAYS = 2;

function durationData(duration: EffectSpec["duration"]) {
  if (!duration) return {};
  // With a value and no stated expiry, Foundry would also wait for the start of a turn.
  if ("seconds" in duration) return { duration: { value: duration.seconds, units: "seconds", expiry: null } };
  return { duration: { value: duration.rounds, units: "rounds", expiry: duration.until } };
}

/** Foundry's data for the effect or item that a change creates. */
export function buildSource(change: Extract<Change, { spec: unknown }>, say: (text: Text) => string): Source {
  const common = { _id: idOf(change.doc), name: say(change.spec.name), img: change.spec.img };
  if (change.op === "item") return { ...common, type: change.spec.type, system: change.spec.system };
  const { statuses = [], bonuses = {}, duration, flags = {} } = change.spec;
  const changes = Object.entries(bonuses).map(([key, value]) => ({
    key: key.startsWith("system.") ? key : `system.bonus.${key}`,
    type: "add",
    value,
    phase: "initial",
  }));
  return {
    ...common,
    statuses,
    showIcon: ALWAYS,
    system: { changes },
    flags: { triweave: flags },
    ...durationData(duration),
  };
}
