import { icon } from "../icon.ts";
import { defineActor } from "../model/kinds.ts";
import type { Tradition } from "../model/tradition.ts";

const Caster = defineActor({
  type: "caster",
  icon: icon("magic-palm", "caster"),
  fields: {},
  body: () => ({
    style: "d20",
    defences: { mind: 10, body: 10, evade: 8, initiative: 5 },
    attack: 10,
    pools: {},
  }),
  rollables: () => [],
});

export const CASTER: Tradition = { actor: Caster, items: [], settings: [] };
