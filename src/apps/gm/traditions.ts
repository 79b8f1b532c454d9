import { isShown } from "../../data/settings.ts";
import { valueAt } from "../../rules/paths.ts";

export const isPackShown = (pack: { metadata: object } | undefined): boolean =>
  isShown(String(valueAt(pack?.metadata, "flags.triweave.tradition")));

/** Hidden traditions' compendia leave the sidebar. Their documents go on working. */
export function hidePacks(directory: HTMLElement): void {
  for (const row of directory.querySelectorAll<HTMLElement>("[data-pack]"))
    if (!isPackShown(game.packs.get(row.dataset.pack ?? ""))) row.remove();
}
