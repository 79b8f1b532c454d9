import { CASTER_PROCEDURES } from "./caster/procedures.ts";
import { roll } from "./common/roll.ts";
import { strike } from "./common/strike.ts";
import { end, endure, lapse } from "./common/upkeep.ts";
import { askForRoll } from "./party/ask.ts";
import { downtimeOf } from "./party/downtime.ts";
import type { Procedure } from "./pipeline/procedure.ts";
import { WEAVER_PROCEDURES } from "./weaver/procedures.ts";
import { WITCH_PROCEDURES } from "./witch/procedures.ts";

/** Triggered procedures run in this order. */
const PERSONAL: Procedure[] = [
  roll,
  strike,
  end,
  lapse,
  endure,
  ...WEAVER_PROCEDURES,
  ...WITCH_PROCEDURES,
  ...CASTER_PROCEDURES,
];

export const PROCEDURES = [...PERSONAL, downtimeOf(PERSONAL), askForRoll];

export const procedureOf = (id: string): Procedure | undefined =>
  PROCEDURES.find((procedure) => procedure.id === id);
