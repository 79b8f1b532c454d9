import type { Tradition } from "../model/tradition.ts";
import { CounterPower, Effigy, Focus, Site, WardToken } from "./craft.ts";
import { BACKLASH_ON } from "./settings.ts";
import { Weave } from "./weave.ts";
import { Witch } from "./witch.ts";

export const WITCH: Tradition = {
  actor: Witch,
  items: [Weave, CounterPower, Focus, Site, WardToken, Effigy],
  settings: [BACKLASH_ON],
};
