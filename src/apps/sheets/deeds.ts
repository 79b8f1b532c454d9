import { actorUuidOf } from "../../rules/model/documents.ts";
import { t } from "../../rules/text.ts";
import { launchAndTell } from "../launch.ts";
import { confirm } from "../shared/confirm.ts";
import { openSheet, sheetDocument, updateFields } from "../shared/writes.ts";
import type { Deed } from "../views/view.ts";

type Home = Actor.Implementation | Item.Implementation | undefined;

const ownerOf = (home: Home) => (home instanceof Item ? home.actor : home) ?? undefined;

/** Whose procedure it is: the one named, or the owner of its item, or the sheet's. */
export const actorFor = ({ actor, source }: Extract<Deed, { run: string }>, home: Home): string | undefined =>
  actor ?? (source ? actorUuidOf(source) : (ownerOf(home)?.uuid ?? undefined));

async function create(
  { create: wanted, name, img, system }: Extract<Deed, { create: string }>,
  home: Home,
): Promise<void> {
  const type = game.documentTypes.Item.find((known) => known === wanted);
  if (!type) throw new Error(`There is no Item type ${wanted}`);
  const data = { type, name: name ?? game.i18n.localize(`TYPES.Item.${type}`), system, ...(img && { img }) };
  const [item] = (await ownerOf(home)?.createEmbeddedDocuments("Item", [data])) ?? [];
  if (name === undefined) await openSheet(item);
}

/** Carries out a click. With `shift`, a procedure skips its dialog and a deletion its question. */
export async function perform(deed: Deed, home: Home, shift: boolean): Promise<unknown> {
  if ("call" in deed) return deed.call();
  if ("run" in deed) {
    const { source, choices, quick } = deed;
    // Shift turns it round: a preset, which casts at once, then opens its dialog.
    const dialog = shift ? quick === true : quick ? false : undefined;
    return launchAndTell(deed.run, { actor: actorFor(deed, home), source, choices, dialog });
  }
  if ("update" in deed) return updateFields(deed.update, deed.values);
  if ("create" in deed) return create(deed, home);
  const document = await sheetDocument("open" in deed ? deed.open : deed.remove);
  if ("open" in deed) return openSheet(document);
  const sure =
    shift ||
    document instanceof ActiveEffect ||
    (await confirm([t("sheet.sureToDelete", { name: document?.name ?? "" })]));
  return sure ? document?.delete() : undefined;
}
