import { isShown } from "../../data/settings.ts";
import { valueAt } from "../../rules/paths.ts";

export const isPackShown = (pack: { metadata: object } | undefined): boolean =>
  isShown(String(valueAt(pack?.metadata, "flags.triweave.tradition")));

/** Hidden traditions' compendia leave the sidebar, with any folder that they leave empty. Their documents go on working. */
export function hidePacks(directory: HTMLElement): void {
  for (const row of directory.querySelectorAll<HTMLElement>("[data-pack]")) {
    if (isPackShown(game.packs.get(row.dataset.pack ?? ""))) continue;
    const folder = row.closest("li.folder");
    row.remove();
    if (!folder?.querySelector("[data-pack]")) folder?.remove();
  }
}
