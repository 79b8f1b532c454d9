/** Installs the dependencies if any is missing or stale. It runs first, so it imports none of them. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import lock from "../package-lock.json" with { type: "json" };
import project from "../package.json" with { type: "json" };
import { command, SourceError } from "./faults.ts";
import { ROOT } from "./paths.ts";
import { run } from "./run.ts";

const locked: Record<string, { version: string; optional?: boolean }> = lock.packages;

function isInstalled(path: string, version: string): boolean {
  const file = join(ROOT, path, "package.json");
  if (!existsSync(file)) return false;
  const found: { version?: string } = JSON.parse(readFileSync(file, "utf8"));
  return found.version === version;
}

await command(() => {
  const needed = Number(project.engines.node.replace(">=", ""));
  if (Number.parseInt(process.versions.node) < needed) {
    throw new SourceError(`Triweave needs Node ${needed} or later, and this is ${process.version}.`);
  }
  const complete = Object.entries(locked).every(
    ([path, { version, optional }]) => path === "" || optional || isInstalled(path, version),
  );
  if (complete) return;
  console.log("Installing dependencies…");
  const verb = existsSync(join(ROOT, "node_modules")) ? "install --no-save" : "ci";
  // Under `npm pack --dry-run` or `--json`, the inner npm would inherit those.
  run(`npm ${verb} --include=dev --ignore-scripts --no-dry-run --no-json`);
});
