import type { Data } from "../common/objects.ts";
import { CONFIG } from "./config.ts";
import { game } from "./game.ts";

/** Sets who a message is whispered to, in place. Without a mode it takes the one chosen under the chat. */
export function applyMode(data: Data, mode = String(game.settings.get("core", "messageMode"))): Data {
  if (!Object.hasOwn(CONFIG.ChatMessage.modes, mode)) throw new Error(`"${mode}" is not a message mode.`);
  const addressed = Array.isArray(data.whisper) && data.whisper.length > 0;
  if (mode === "self") data.whisper = [game.userId];
  else if (mode === "public" || mode === "ic") data.whisper = [];
  else if (!addressed) data.whisper = game.users.filter((user) => user.isGM).map((user) => user.id);
  data.blind = mode === "blind";
  return data;
}
