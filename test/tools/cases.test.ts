import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { differences } from "../../tools/cases/compare.ts";
import { runCases } from "../../tools/cases/run.ts";
import { ROOT } from "../../tools/paths.ts";
import { scratch } from "./scratch.ts";

describe("comparing a result", () => {
  test("numbers agree to 1e-9 at any depth", () => {
    expect(differences({ odds: [0.5] }, { odds: [0.5 + 9e-10] })).toEqual([]);
    expect(differences({ odds: [0.5] }, { odds: [0.500000002] })).toEqual([
      "result.odds.0: expected 0.5, got 0.500000002",
    ]);
  });

  test.each([
    ["NaN", 1, NaN],
    ["a missing key", { a: null }, {}],
    ["an extra key", {}, { a: 1 }],
    ["a longer list", [1], [1, 2]],
    ["an object for a list", [], {}],
    ["text for a number", 1, "1"],
  ])("%s is a miss", (_, expected, actual) => {
    expect(differences(expected, actual)).toHaveLength(1);
  });
});

describe("running a folder of cases", () => {
  const adapters = { double: (n) => 2 * n, "double-twice": (n) => 4 * n, broken: (n) => n.no.such };
  const run = (files) => runCases(scratch(files), adapters);

  test("a file goes to the longest kind that its name starts with", async () => {
    const results = await run({
      "double-2.json": [{ given: 1, expect: 2 }],
      "double-twice.fresh.json": [{ given: 1, expect: 4 }],
    });
    expect(results).toMatchObject([
      { passed: 1, misses: [] },
      { passed: 1, misses: [] },
    ]);
  });

  test.each([
    ["double.json", [{ given: 1, expect: 3 }], "expected 3, got 2"],
    ["broken.json", [{ given: 1, expect: 3 }], "threw TypeError"],
    ["triple.json", [{ given: 1, expect: 3 }], "Unknown kind"],
    ["double.json", [], "no cases"],
    ["double.json", "[{", "Invalid JSON"],
    ["double.json", [{ given: 1 }], "expect"],
  ])("%s holding %j fails", async (file, contents, cause) => {
    expect((await run({ [file]: contents }))[0].misses).toEqual([expect.stringContaining(cause)]);
  });

  test.each([
    [{}, "No case files"],
    [{ "riddle.json": [{ given: 1, expect: 1 }] }, "Unknown kind"],
  ])("the command exits non-zero on %j", (files, cause) => {
    const { status, output } = spawnSync(process.execPath, ["tools/cases.ts", scratch(files)], { cwd: ROOT });
    expect(output.join("")).toContain(cause);
    expect(status).toBe(1);
  });
});
