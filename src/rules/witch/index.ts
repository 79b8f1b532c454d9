import { icon } from "../icon.ts";
import { defineActor } from "../model/kinds.ts";
import type { Tradition } from "../model/tradition.ts";

const Witch = defineActor({
  type: "witch",
  icon: icon("witch-face", "witch"),
  fields: {},
  body: () => ({
    style: "d6",
    defences: { mind: 10, body: 10, evade: 8, initiative: 5 },
    attack: 10,
    pools: {},
  }),
  rollables: () => [],
});

export const WITCH: Tradition = { actor: Witch, items: [], settings: [] };
