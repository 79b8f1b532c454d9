import type { Procedure } from "../pipeline/procedure.ts";
import { switchSpell } from "./active.ts";
import { carve, cast, trigger } from "./cast/procedures.ts";
import { meditate, sleep } from "./rest.ts";
import { invent } from "./study/invent.ts";
import { learn, mend, transcribe } from "./study/learn.ts";
import { prepare } from "./study/prepare.ts";

export const WEAVER_PROCEDURES: Procedure[] = [
  cast,
  switchSpell,
  meditate,
  sleep,
  prepare,
  carve,
  trigger,
  learn,
  invent,
  transcribe,
  mend,
];
