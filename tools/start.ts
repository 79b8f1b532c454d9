import { rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs, styleText } from "node:util";
import { startTable } from "../practice-table/server/index.ts";
import { demoWorld } from "../src/cli/demo-world.ts";
import { command, SourceError } from "./faults.ts";
import { loadPacks } from "./packs/load.ts";
import { DIST, ROOT } from "./paths.ts";

/** One past Foundry's own port, so that both can run. */
const USUAL_PORT = 30001;
const ANY_PORT = 0;

const { port, reset } = parseArgs({
  options: { port: { type: "string" }, reset: { type: "boolean" } },
}).values;
const worldDir = join(ROOT, ".practice-world");

const isTaken = (error: unknown) => error instanceof Error && "code" in error && error.code === "EADDRINUSE";

await command(async () => {
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 2 ** 16)) {
    throw new SourceError(`--port takes a number up to 65535, not "${port}".`);
  }
  if (reset) rmSync(worldDir, { recursive: true, force: true });

  const options = { systemDir: DIST, worldDir, seed: demoWorld(loadPacks()) };
  const table = await startTable({ ...options, port: Number(port ?? USUAL_PORT) }).catch((error: unknown) => {
    if (!isTaken(error)) throw error;
    if (port) throw new SourceError(`Port ${port} is in use.`);
    return startTable({ ...options, port: ANY_PORT });
  });

  console.log(`\nThe practice table is at ${styleText(["bold", "cyan"], table.url)}`);
  console.log("Open one tab for each seat. Press Ctrl+C to stop; the world is kept.");
  // Ctrl+C arrives twice, from the terminal and through npm, and the world must be saved either way.
  await new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  await table.close();
});
