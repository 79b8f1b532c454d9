import type { Procedure } from "../pipeline/procedure.ts";

export const WEAVER_PROCEDURES: Procedure[] = [];
