import * as v from "valibot";
import { Pool } from "../../model/documents.ts";
import { list } from "../../schema/index.ts";
import { Text } from "../../text.ts";
import { Place } from "../active.ts";
import { WEAVER_FIELDS } from "../fields.ts";
import { PROFILES } from "../price.ts";
import { Quirk } from "../spell.ts";
import { Release } from "./deliver.ts";
import { Attempt } from "./odds.ts";

/** A planned cast, as its card keeps it. */
export const Cast = v.object({
  release: Release,
  attempt: Attempt,
  spell: v.string(),
  profile: v.picklist(PROFILES),
  /** It was desperately prepared, so this casting uses it up. */
  once: v.boolean(),
  enhancements: v.array(Text),
  place: v.optional(Place),
  ht: v.number(),
  tier: v.number(),
  /** Quirks that have not shown themselves are left out of the plan, and charged to these pools in the cast. */
  quirks: v.object({ all: list(Quirk), pool: Pool, residue: Pool, rate: v.number() }),
  carving: v.optional(v.object({ place: v.string(), trigger: v.string(), attempts: WEAVER_FIELDS.attempts })),
});
export type Cast = v.InferOutput<typeof Cast>;
