#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { t } from "../rules/text.ts";
import { CliError, type Command } from "./command.ts";
import { SHIPPED } from "./shipped.ts";
import { complain, print } from "./words.ts";

/** Each is loaded when it is asked for, so that `check` does not wait for LevelDB or a server. */
const COMMANDS = new Map<string, () => Promise<{ default: Command }>>([
  ["check", () => import("./commands/check.ts")],
  ["convert", () => import("./commands/convert.ts")],
  ["pack", () => import("./commands/pack.ts")],
  ["install", () => import("./commands/install.ts")],
  ["table", () => import("./commands/table.ts")],
]);

const FAILED = 1;
const MISUSED = 2;

const usage = (name: string) => t(`cli.usage.${name}`);

async function main([name = "", ...args]: string[]): Promise<number> {
  if (["--version", "-v"].includes(name)) {
    print(SHIPPED.version);
    return 0;
  }
  const load = COMMANDS.get(name);
  if (!load) {
    const asked = ["help", "--help", "-h"].includes(name);
    if (name && !asked) complain(t("cli.unknownCommand", { name }));
    for (const line of [t("cli.about"), ...COMMANDS.keys().map(usage)]) (asked ? print : complain)(line, "");
    return asked ? 0 : MISUSED;
  }
  if (args.includes("--help") || args.includes("-h")) {
    print(usage(name));
    return 0;
  }
  try {
    return (await (await load()).default(args)) ? 0 : FAILED;
  } catch (error) {
    if (!(error instanceof CliError)) throw error;
    complain(error.text);
    if (error.misuse) complain("", usage(name));
    return error.misuse ? MISUSED : FAILED;
  }
}

// Reading makes much short-lived garbage, for which V8 would take 45 MB more and run no faster.
setFlagsFromString("--semi-space-growth-factor=1");

// A reader such as `head` may close the pipe before the end.
process.stdout.on("error", (error) => {
  if (!("code" in error && error.code === "EPIPE")) throw error;
});
process.exitCode = await main(process.argv.slice(2));
