import { notify } from "../../casting/reader.ts";
import { world } from "../../casting/world.ts";
import { statsOf } from "../../rules/common/roll.ts";
import { itemKind } from "../../rules/registry.ts";
import { t, who } from "../../rules/text.ts";
import { Spell } from "../../rules/weaver/spell.ts";
import { isReady } from "../../rules/weaver/spellbook.ts";
import { launchAndTell } from "../launch.ts";

/** The selected token, or the user's character, or the only one that they own. */
function usersActor(): string | null | undefined {
  const selected = canvas.ready ? canvas.tokens?.controlled[0]?.actor : undefined;
  const owned = game.actors.filter(({ isOwner }) => isOwner);
  return (selected ?? game.user.character ?? (owned.length === 1 ? owned[0] : undefined))?.uuid;
}

/** A check is asked of the party when the GM clicks it, and rolled when a player does. */
export async function followLink(
  { kind, name = "", against }: DOMStringMap,
  shift: boolean,
): Promise<unknown> {
  const dialog = shift ? false : undefined;
  const target = Object.fromEntries(against ? [["against", Number(against)]] : []);
  if (kind === "Check" && game.user.isGM)
    return launchAndTell("common.ask", { choices: { stat: name, ...target }, dialog });

  const actor = world.actor(usersActor() ?? "");
  if (!actor) return notify("warn", [t("link.noActor")]);
  const named = (text: string) => text.toLowerCase() === name.toLowerCase();
  const lacks = () => notify("warn", [t("ask.lacks", { name: who(actor.uuid), stat: name })]);
  if (kind === "Check") {
    const stat = statsOf(world, actor.uuid).find(({ id }) => named(id))?.id;
    // A GURPS roll is against its own level.
    const choices = world.subject(actor.uuid)?.style === "gurps" ? {} : target;
    return stat
      ? launchAndTell("common.roll", { actor: actor.uuid, choices: { stat, ...choices }, dialog })
      : lacks();
  }
  const usable = actor.items.filter((owned) => named(owned.name) && itemKind(owned.type)?.use);
  // A weaver keeps the scroll that they learnt a spell from, under the same name.
  const item = usable.find((owned) => !Spell.is(owned) || isReady(owned.system)) ?? usable[0];
  const procedure = item && itemKind(item.type)?.use;
  return procedure ? launchAndTell(procedure, { actor: actor.uuid, source: item.uuid, dialog }) : lacks();
}
