import type { ActorWith } from "../model/kinds.ts";
import { decimal, group, int, list, meter, text } from "../schema/index.ts";

const attribute = () => int(10, { min: 1, max: 999 });
const levels = (min = -99) => int(0, { min, max: 999 });

/** Talents, Aspects, skills, traits, Empowerment and spells are Items. */
export const WEAVER_FIELDS = {
  attributes: group({ st: attribute(), dx: attribute(), iq: attribute(), ht: attribute() }),
  /** Levels bought above what the attributes give, or sold if negative. `speed` counts quarters. */
  bought: group({
    ea: levels(),
    er: levels(0),
    hp: levels(),
    fp: levels(),
    will: levels(),
    per: levels(),
    speed: levels(),
  }),
  /** The character points that they may spend. */
  budget: int(150, { min: 0 }),
  /** Current values. Each maximum is derived. */
  hp: meter(10),
  fp: meter(10),
  er: meter(10, { min: 0 }),
  residue: group({ value: decimal(0, { min: 0 }) }),
  /** Recent work on each carving, by its name: how many attempts, and the world time when they lapse. */
  attempts: list(group({ name: text(), count: int(1, { min: 1 }), until: decimal() })),
};

export type WeaverDoc = ActorWith<typeof WEAVER_FIELDS>;
