import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { listFiles } from "../../tools/files.ts";
import { ROOT } from "../../tools/paths.ts";
import { scratch } from "../tools/scratch.ts";
import { BIN, triweave } from "./support.ts";

describe("install", () => {
  test.each(["", "Data", "Data/systems"])(
    "replaces an earlier install and nothing else, given the folder %j",
    (inner) => {
      const others = { "Data/worlds/ours/world.json": "world", "Data/systems/other/system.json": "other" };
      const folder = scratch({
        ...others,
        "Data/systems/triweave/system.json": { id: "triweave" },
        "Data/systems/triweave/stale.js": "",
      });
      expect(triweave("install", join(folder, inner)).status).toBe(0);
      expect(listFiles(join(folder, "Data/systems/triweave"), "**")).toEqual(
        listFiles(join(ROOT, "dist"), "**"),
      );
      expect(readdirSync(join(folder, "Data/systems"))).toEqual(["other", "triweave"]);
      for (const [path, contents] of Object.entries(others))
        expect(readFileSync(join(folder, path), "utf8")).toBe(contents);
    },
  );

  test.each([
    [{ "letter.txt": "" }, /not a Foundry user data folder/],
    [{ "Data/systems/triweave/notes.txt": "" }, /not an earlier install/],
    [{ "Data/systems/triweave/system.json": { id: "other" } }, /not an earlier install/],
    [
      { "Data/systems/triweave/system.json": { id: "triweave" }, "Data/systems/triweave/.git": "" },
      /not an earlier install/,
    ],
  ])("leaves %j alone", (files, message) => {
    const folder = scratch(files);
    const before = readdirSync(folder, { recursive: true });
    expect(triweave("install", folder)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
    expect(readdirSync(folder, { recursive: true })).toEqual(before);
  });

  test("neither follows a link nor makes up a mistyped folder", () => {
    const folder = scratch({ "Data/systems/README.txt": "", "work/system.json": { id: "triweave" } });
    symlinkSync(join(folder, "work"), join(folder, "Data/systems/triweave"), "junction");
    expect(triweave("install", folder).stderr).toMatch(/not an earlier install/);
    expect(triweave("install", join(folder, "typo")).stderr).toMatch(/no such file/);
    expect(existsSync(join(folder, "typo"))).toBe(false);
  });
});

test("table serves the system on loopback until it is stopped", async () => {
  const table = spawn(process.execPath, [BIN, "table", "--port", "0"], { cwd: scratch() });
  onTestFinished(() => void table.kill());
  const [greeting] = await once(table.stdout, "data");
  const url = new URL(/http:\S+/.exec(String(greeting))[0]);
  expect(url.hostname).toBe("127.0.0.1");
  expect((await fetch(url)).headers.get("content-type")).toMatch(/html/);
  expect(await (await fetch(new URL("systems/triweave/system.json", url))).json()).toMatchObject({
    id: "triweave",
  });
  expect(triweave("table", "--port", url.port, "--world", scratch()).stderr).toMatch(/is in use/);
  table.kill("SIGINT");
  expect(await once(table, "exit")).toEqual([0, null]);
});

test("the package holds built files only, in under 5 MB", () => {
  const { stdout } = spawnSync("npm pack --dry-run --json --ignore-scripts", {
    cwd: ROOT,
    shell: true,
    encoding: "utf8",
  });
  const [{ size, files }] = Object.values(JSON.parse(stdout));
  const paths = files.map(({ path }) => path);
  expect(size).toBeLessThan(5e6);
  expect(paths).toEqual(
    expect.arrayContaining(["build/cli/triweave.js", "build/table/index.html", "dist/grimoire.schema.json"]),
  );
  expect(paths.filter((path) => !/^(build|dist)\/|^(package.json|LICENSE|README.md)$/.test(path))).toEqual(
    [],
  );
});
