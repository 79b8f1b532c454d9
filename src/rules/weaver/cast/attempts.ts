import type * as v from "valibot";
import { type Modifier, modifier } from "../../dice/modifiers.ts";
import { sameName } from "../../names.ts";
import { t } from "../../text.ts";
import { DAY } from "../../units.ts";
import type { WEAVER_FIELDS, WeaverDoc } from "../fields.ts";

type Attempts = v.InferOutput<typeof WEAVER_FIELDS.attempts>;

const recent = ({ system }: WeaverDoc, now: number) => system.attempts.filter(({ until }) => now < until);

const countOf = (actor: WeaverDoc, name: string, now: number) =>
  recent(actor, now).find((attempt) => sameName(attempt.name, name))?.count ?? 0;

export const repeatPenalty = (actor: WeaverDoc, name: string, now: number): Modifier[] =>
  modifier(t("weaver.carve.earlier"), -2 * countOf(actor, name, now));

/** The record after one more attempt. It lapses a day after the work ends. */
export const attemptsAfter = (actor: WeaverDoc, name: string, now: number, seconds: number): Attempts => [
  ...recent(actor, now).filter((attempt) => !sameName(attempt.name, name)),
  { name, count: countOf(actor, name, now) + 1, until: now + seconds + DAY },
];
