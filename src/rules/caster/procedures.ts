import type { Procedure } from "../pipeline/procedure.ts";

export const CASTER_PROCEDURES: Procedure[] = [];
