import type { Procedure } from "../pipeline/procedure.ts";

export const WITCH_PROCEDURES: Procedure[] = [];
