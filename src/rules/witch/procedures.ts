import type { Procedure } from "../pipeline/procedure.ts";
import { cast } from "./cast.ts";
import { chorus } from "./chorus.ts";
import { disrupt, release, shakeOff, threshold } from "./counterplay.ts";
import { bind, make, trueName } from "./effigy.ts";
import { pierce } from "./pierce.ts";
import { advance, forcePoint } from "./points.ts";
import { recover } from "./recover.ts";
import { sunder } from "./sunder.ts";
import { trigger } from "./ward.ts";

export const WITCH_PROCEDURES: Procedure[] = [
  cast,
  chorus,
  make,
  bind,
  trueName,
  pierce,
  shakeOff,
  disrupt,
  sunder,
  threshold,
  release,
  trigger,
  forcePoint,
  advance,
  recover,
];
