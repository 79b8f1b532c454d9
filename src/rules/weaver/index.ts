import { icon } from "../icon.ts";
import { defineActor } from "../model/kinds.ts";
import type { Tradition } from "../model/tradition.ts";

const Weaver = defineActor({
  type: "weaver",
  icon: icon("magic-swirl", "weaver"),
  fields: {},
  body: () => ({
    style: "gurps",
    defences: { mind: 10, body: 10, evade: 8, initiative: 5 },
    attack: 10,
    pools: {},
  }),
  rollables: () => [],
});

export const WEAVER: Tradition = { actor: Weaver, items: [], settings: [] };
