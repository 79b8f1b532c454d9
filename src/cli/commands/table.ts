import { existsSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { startTable } from "../../../practice-table/server/index.ts";
import { messageOf } from "../../../tools/faults.ts";
import { t } from "../../rules/text.ts";
import { argumentsOf, CliError, codeOf, misuse } from "../command.ts";
import { PACKAGE, SHIPPED, SYSTEM_DIR } from "../shipped.ts";
import { print } from "../words.ts";

/** One past Foundry's own port, so that both can run. */
const USUAL_PORT = 30001;
const ANY_PORT = 0;

const OPTIONS = {
  port: { type: "string" },
  world: { type: "string", default: ".practice-world" },
  module: { type: "string", multiple: true },
  reset: { type: "boolean" },
} as const;

export default async function table(args: string[]): Promise<boolean> {
  const { port, world, module: moduleDirs = [], reset } = argumentsOf(args, 0, OPTIONS).values;
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 2 ** 16))
    throw misuse(t("cli.table.badPort", { port }));
  const stray = moduleDirs.find((path) => !existsSync(join(path, "module.json")));
  if (stray !== undefined) throw new CliError(t("cli.table.notModule", { path: stray }));

  const worldDir = resolve(world);
  if (reset) rmSync(join(worldDir, "world.json"), { force: true });
  const options = {
    systemDir: SYSTEM_DIR,
    clientDir: join(PACKAGE, "build/table"),
    moduleDirs,
    worldDir,
    seed: SHIPPED.seed,
  };
  const server = await startTable({ ...options, port: Number(port ?? USUAL_PORT) }).catch(
    (error: unknown) => {
      if (codeOf(error) !== "EADDRINUSE")
        throw new CliError(t("cli.table.cannotOpen", { cause: messageOf(error) }));
      if (port) throw new CliError(t("cli.table.portTaken", { port }));
      return startTable({ ...options, port: ANY_PORT });
    },
  );

  // Ctrl+C arrives twice, from the terminal and through npm, and the world must be saved either way.
  const stopped = new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
  print(t("cli.table.open", { url: server.url }), t("cli.table.next", { path: worldDir }));
  await stopped;
  await server.close();
  return true;
}
