import { CONST } from "../../client/config.ts";
import type { TokenDocument } from "../../client/documents/index.ts";
import { TEXT } from "../strings.ts";

/** Whether a display mode lets this user see a token's name or bars. A card counts as hovered. */
export function shows(token: TokenDocument, mode: unknown): boolean {
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  return token.isOwner || mode === HOVER || mode === ALWAYS;
}

export const visibleName = (token: TokenDocument) =>
  shows(token, token.displayName) ? token.name : TEXT.stage.stranger;
