import { actorUuidOf } from "../../rules/model/documents.ts";
import { APPLY_AT_ONCE } from "../../rules/model/settings.ts";
import type { Applied } from "../../rules/pipeline/changes.ts";
import { valueAt } from "../../rules/paths.ts";
import type { Procedure } from "../../rules/pipeline/procedure.ts";
import { t, type Text } from "../../rules/text.ts";
import type { Posted, Table } from "./table.ts";

/** What one step may change. It is worked out from who sent the step, never from anything on the card. */
export interface Authority {
  actor(uuid: string): boolean;
  change(entry: Applied): boolean;
}

/** `users` are those whose say-so the step carries: its sender, and unless it undoes, the card's author. */
export function authorityOf(
  table: Table,
  { blind, author }: Posted,
  sender: string,
  users = [sender, author],
): Authority {
  const owned = (actor: string) => users.some((user) => table.owns(user, actor));
  const writable = (actor: string) => table.owns(table.user, actor) || !table.world.actor(actor);
  const allowed = (actor: string) =>
    owned(actor) || table.world.setting(APPLY_AT_ONCE) || !table.world.actor(actor);
  // On a blind card, a change would give the outcome away.
  const open = !blind || table.isGM(sender);
  return {
    actor: (uuid) => open && writable(uuid) && allowed(uuid),
    change({ change, before }) {
      if (change.op === "clock") return table.isGM(author) && table.isGM(sender);
      const actor = actorUuidOf(change.doc);
      if (!writable(actor) || !(open || change.cost)) return false;
      if (allowed(actor)) return true;
      // Casters may end their own magic wherever it lies. The effect itself says whose it is.
      const flags =
        change.op === "delete" ? valueAt(before ?? table.source(change.doc), "flags.triweave") : undefined;
      const caster = valueAt(flags, "caster");
      return Boolean(valueAt(flags, "parent")) && typeof caster === "string" && owned(caster);
    },
  };
}

/** Why the user at this client may not start a procedure. */
export function whyBarred(table: Table, procedure: Procedure, actor: string | undefined): Text | undefined {
  if (!procedure.suits) return table.isGM(table.user) ? undefined : t("refusal.gmOnly");
  return actor && table.world.actor(actor) && !table.owns(table.user, actor)
    ? t("refusal.notYours")
    : undefined;
}

/** Whether the card claims something that its author could not have done, and no GM's client vouches for it. */
export function isSuspect(table: Table, { author, sealed, card }: Posted): boolean {
  if (sealed || table.isGM(author)) return false;
  if (!card.actor) return true;
  const actors = [card.actor, ...card.ledger.map(({ change }) => actorUuidOf(change.doc))];
  return actors.some(
    (actor) => actor === "clock" || (table.world.actor(actor) && !table.owns(author, actor)),
  );
}
