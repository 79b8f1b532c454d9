import * as v from "valibot";
import { Choices } from "../pipeline/form.ts";
import { group, list, text } from "../schema/index.ts";
import type { Doc } from "./documents.ts";

/** Saved ways of using an item. `choices` is JSON, since a plan's inputs vary. */
export const Presets = list(group({ name: text(), procedure: text(), choices: text("{}") }));
export type Presets = v.InferOutput<typeof Presets>;

const StoredChoices = v.pipe(v.string(), v.parseJson(), Choices);

/** One button for each preset. It casts at once, unless its choices can no longer be read. */
export const presetDeeds = ({ uuid, system }: Doc<{ presets: Presets }>) =>
  system.presets.map(({ name, procedure, choices }) => {
    const read = v.safeParse(StoredChoices, choices);
    return {
      label: name,
      icon: "bookmark",
      run: procedure,
      source: uuid,
      choices: read.success ? read.output : {},
      quick: read.success,
    };
  });
