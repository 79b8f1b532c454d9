import { t } from "../../rules/text.ts";
import type { Action, Tag } from "../views/view.ts";

type Extras = Partial<Extract<Action, { run: string }>>;

/** The button that starts `witch.<name>`. */
export const button = (name: string, icon: string, extras: Extras = {}): Action => ({
  run: `witch.${name}`,
  label: t(`procedure.witch.${name}`),
  icon,
  ...extras,
});

/** A tag for each flag that is set. */
export const tagsOf = (flags: Record<string, boolean>, tone?: Tag["tone"]): Tag[] =>
  Object.keys(flags)
    .filter((id) => flags[id])
    .map((id) => ({ label: t(`witch.tag.${id}`), tone }));
