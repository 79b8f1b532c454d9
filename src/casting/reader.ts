import { memoize } from "es-toolkit";
import { idOf } from "../rules/model/documents.ts";
import { phrase, type Reader } from "../rules/phrasing.ts";
import { t, type Text } from "../rules/text.ts";
import { actorAt } from "./lookup.ts";
import { tokenOf } from "./stage.ts";

export const mayKnow = (uuid: string): boolean =>
  game.user.isGM || (actorAt(uuid)?.testUserPermission(game.user, "OBSERVER") ?? false);

/** Whether every player could read this actor's name off its token. */
export function isNamePublic(actor: Actor.Implementation): boolean {
  if (actor.hasPlayerOwner) return true;
  const token = tokenOf(actor);
  if (!token || token.hidden) return false;
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  return token.displayName === HOVER || token.displayName === ALWAYS;
}

export function mayName(uuid: string): boolean {
  const actor = actorAt(uuid);
  return actor !== undefined && (actor.testUserPermission(game.user, "LIMITED") || isNamePublic(actor));
}

/** Its token's name, which the GM may have chosen to hide the real one. */
export const shownName = (actor: Actor.Implementation): string =>
  actor.token?.name ?? (actor.hasPlayerOwner ? actor.name : (tokenOf(actor)?.name ?? actor.name));

/** A long sheet says the same few labels thousands of times. A change of language reloads the page. */
const plainPhrase = memoize((key: string) => game.i18n.localize(`TRIWEAVE.${key}`));

const reader: Reader = {
  get language() {
    return game.i18n.lang;
  },
  phrase: (key, args) => (args ? game.i18n.format(`TRIWEAVE.${key}`, args) : plainPhrase(key)),
  mayKnow,
  nameOf(uuid) {
    const actor = actorAt(uuid);
    if (actor && mayName(uuid)) return shownName(actor);
    // A token's UUID ends with its actor's id, so the GM's log outlives the tokens of a fight.
    return (game.user.isGM && game.actors.get(idOf(uuid))?.name) || say(t("card.someone"));
  },
};

/** Plain text for the user at this client, without what they may not see. */
export const say = (text: Text): string => phrase(text, reader);

/** Core treats a notification as HTML unless it formats it, which escapes the names filled in. */
export function notify(level: "info" | "warn" | "error", texts: Text[]): void {
  ui.notifications[level]("TRIWEAVE.notice", { format: { text: texts.map(say).join(" ") } });
}
