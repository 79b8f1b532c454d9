import type { Procedure } from "../pipeline/procedure.ts";
import { cast } from "./cast.ts";
import { pierce } from "./pierce.ts";
import { sunder } from "./sunder.ts";

export const WITCH_PROCEDURES: Procedure[] = [cast, pierce, sunder];
