import type { Style } from "../../rules/crossing/styles.ts";
import { type Effect, summarise } from "../../rules/effects/effect.ts";
import { listOf, t, type Text } from "../../rules/text.ts";

/** Two things of different kinds on one line. */
export const beside = (first: Text, second: Text): Text => t("sheet.beside", { first, second });

/** What the effects do, without those that are only prose. */
export function effectsInBrief(effects: Effect[], style: Style): Text | undefined {
  const summaries = effects.filter(({ kind }) => kind !== "prose").map((effect) => summarise(effect, style));
  return summaries.length ? listOf(summaries) : undefined;
}
