import { spawnSync } from "node:child_process";
import { SourceError } from "./faults.ts";
import { ROOT } from "./paths.ts";

/** Runs a fixed command line at the project's root. It takes a shell to find `npm` on Windows. */
export function run(commandLine: string): void {
  const { status } = spawnSync(commandLine, { cwd: ROOT, shell: true, stdio: "inherit" });
  if (status !== 0) throw new SourceError(`Failed: ${commandLine}`);
}
