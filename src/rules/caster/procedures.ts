import type { Procedure } from "../pipeline/procedure.ts";
import { attack } from "./powered/attack.ts";

export const CASTER_PROCEDURES: Procedure[] = [attack];
