import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { writeFile } from "../../tools/files.ts";

/** A directory that holds `files` until the test ends. Objects are written as JSON, which is YAML too. */
export function scratch(files: Record<string, unknown> = {}): string {
  const root = mkdtempSync(join(tmpdir(), "triweave-test-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, contents] of Object.entries(files)) {
    writeFile(join(root, path), typeof contents === "string" ? contents : JSON.stringify(contents));
  }
  return root;
}
