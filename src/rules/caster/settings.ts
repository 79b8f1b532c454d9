import { defineSetting } from "../model/settings.ts";
import { int } from "../schema/index.ts";

/** For tables that read a caster's natural defence as 10 + Arcane. */
export const VIS_DEFENCE_BASE = defineSetting({ id: "visDefenceBase", schema: int(0, { min: 0, max: 100 }) });
