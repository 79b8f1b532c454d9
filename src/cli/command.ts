import { parseArgs, type ParseArgsOptionsConfig } from "node:util";
import { t, type Text } from "../rules/text.ts";

/** Says whether all was well. */
export type Command = (args: string[]) => Promise<boolean>;

/** Stops a command with a message and no stack. A misuse also shows how the command is used. */
export class CliError extends Error {
  readonly text: Text;
  readonly misuse: boolean;

  constructor(text: Text, { misuse = false } = {}) {
    super("The command failed");
    this.text = text;
    this.misuse = misuse;
  }
}

export const misuse = (text: Text): CliError => new CliError(text, { misuse: true });

export const codeOf = (error: unknown): string =>
  error instanceof Error && "code" in error ? String(error.code) : "";

/** The options, and exactly `count` other arguments. */
export function argumentsOf<const Options extends ParseArgsOptionsConfig>(
  args: string[],
  count: number,
  options: Options,
) {
  try {
    const parsed = parseArgs({ args, options, allowPositionals: true });
    const found = parsed.positionals.length;
    if (found !== count) throw misuse(t(found < count ? "cli.tooFewArguments" : "cli.tooManyArguments"));
    return parsed;
  } catch (error) {
    throw error instanceof Error && codeOf(error).startsWith("ERR_PARSE_ARGS")
      ? misuse(error.message)
      : error;
  }
}
