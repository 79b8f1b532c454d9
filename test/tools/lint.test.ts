import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/paths.ts";
import { scratch } from "./scratch.ts";

const BARRED = {
  "src/rules/weaver/price.ts": 'export * from "../witch/odds.ts";',
  "src/rules/witch/deep/odds.ts": 'import "../../caster/vis.ts";',
  "src/rules/dice/up.ts": 'export { x } from "../../apps/sheet.ts";',
  "src/rules/dice/luck.ts": "export const luck = Math.random();",
  "src/rules/dice/now.ts": "export const now = Date.now();",
  "src/sharing/csv.ts": 'import "../data/item.ts";',
  "src/documents/actor.ts": 'import "../casting/runner.ts";',
  "src/casting/runner.ts": 'export const open = () => import("../apps/dialog.ts");',
  "src/apps/sheet.ts": 'import "../sharing/csv.ts";',
  "src/main.ts": 'import "../practice-table/client/game.ts";',
  "practice-table/server/index.ts": 'import "../../src/rules/registry.ts";',
};

const ALLOWED = {
  "src/rules/weaver/level.ts": 'import "./price.ts";\nimport "../casting/steps.ts";',
  "src/rules/crossing/harm.ts": 'import "../witch/odds.ts";',
  "src/apps/sharing/window.ts": 'import "../../sharing/csv.ts";',
  "src/apps/dialog.ts": 'import "../casting/runner.ts";\nexport const now = Date.now();',
  "src/cli/table.ts": 'import "../../practice-table/server/index.ts";',
};

test("the linter holds imports to one direction, and keeps clocks and chance out of the rules", () => {
  const config = readFileSync(join(ROOT, ".oxlintrc.json"), "utf8")
    .replace('"./tools/lint/plugin.ts"', JSON.stringify(join(ROOT, "tools/lint/plugin.ts")))
    .replace('"typeAware": true', '"typeAware": false');
  const cwd = scratch({ ...BARRED, ...ALLOWED, ".oxlintrc.json": config });
  const oxlint = join(ROOT, "node_modules/oxlint/bin/oxlint");
  const { stdout } = spawnSync(process.execPath, [oxlint, "--format", "json"], { cwd, encoding: "utf8" });
  const faulted = JSON.parse(stdout).diagnostics.map(({ filename }) => filename);
  expect(faulted.toSorted()).toEqual(Object.keys(BARRED).toSorted());
});
