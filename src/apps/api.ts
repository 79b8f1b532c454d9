import { openConsole } from "./gm/register.ts";
import type { Launch } from "./launch.ts";
import type { Options } from "./api-calls.ts";
import type { Choices } from "../rules/pipeline/form.ts";

const calls = () => import("./api-calls.ts");

/** Undefined where the call that should have given it was refused. */
type Message = ChatMessage.Implementation | undefined;

/** `game.system.api`, for macros and modules. The rules are fetched on its first call. */
export const api = {
  /** Opens the GM's console. */
  console: openConsole,
  /** Uses an owned spell, weave, technique or weapon. */
  cast: async (item: Item.Implementation | string, options?: Options) => (await calls()).cast(item, options),
  /** Starts any procedure by its id. */
  run: async (procedure: string, options?: Options) => (await calls()).run(procedure, options),
  /** As a click on the sheet: a refusal is shown, Shift skips the dialog and a double click counts once. */
  async click(procedure: string, options: Launch = {}) {
    // Read now, since Shift may be let go while the rules load.
    const shift = ["ShiftLeft", "ShiftRight"].some((code) => game.keyboard.downKeys.has(code));
    return (await calls()).click(
      procedure,
      shift ? { ...options, dialog: options.dialog === false } : options,
    );
  },
  /** What the dialog would show. It changes nothing. */
  plan: async (procedure: string, options?: Options) => (await calls()).plan(procedure, options),
  /** The ids of the procedures that an actor can use, or of all. */
  procedures: async (actor?: Actor.Implementation | string) => (await calls()).procedures(actor),
  /** A card's state, verdict, open requests and amendable numbers, as this user may see them. */
  read: async (message: Message) => (await calls()).read(message),
  answer: async (message: Message, key: string, option: string, values?: Choices) =>
    (await calls()).step(message, { do: "answer", answers: [{ key, option, values }] }),
  amend: async (message: Message, dials: Record<string, number>) =>
    (await calls()).step(message, { do: "amend", dials }),
  /** Writes whatever the card still owes: its Apply and Retry buttons. */
  apply: async (message: Message) => (await calls()).step(message, { do: "settle" }),
  undo: async (message: Message, { force = false } = {}) =>
    (await calls()).step(message, { do: "undo", force }),
};
