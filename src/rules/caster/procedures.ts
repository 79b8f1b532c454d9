import type { Procedure } from "../pipeline/procedure.ts";
import { advance } from "./advance.ts";
import { attack } from "./powered/attack.ts";
import { longRest, shortRest } from "./rests.ts";
import { feed } from "./upheld/feed.ts";
import { infuse } from "./upheld/infuse.ts";
import { lapse, release } from "./upheld/release.ts";
import { shape } from "./upheld/shape.ts";
import { strike } from "./upheld/strike.ts";
import { passTurn, upkeep } from "./upheld/upkeep.ts";

export const CASTER_PROCEDURES: Procedure[] = [
  attack,
  shape,
  strike,
  feed,
  infuse,
  release,
  upkeep,
  passTurn,
  lapse,
  shortRest,
  longRest,
  advance,
];
