import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readPackage } from "../../practice-table/server/packages.ts";
import { scratch } from "../tools/scratch.ts";
import { writeFile } from "../../tools/files.ts";
import { example, triweave } from "./support.ts";

const BAD = "name,aspects,base cost\nBolt,Energy,20\nDud,Energy,lots\n";
const checked = (path) => JSON.parse(triweave("check", path, "--json").stdout);

describe("check", () => {
  test("prices the examples, which have nothing to remark on", () => {
    const { status, stdout } = triweave("check", example("spells.csv"));
    expect(status).toBe(0);
    expect(stdout).toContain("Knit Flesh: Spell, full 6, paid 2, 6 HP\n");
    expect(stdout).toContain("Entries: 5. Problems: 0. Notes: 0.");

    const report = checked(example("grimoire.json"));
    expect(report).toMatchObject({ title: "The Lamplighter’s Book", problems: [], notes: [] });
    expect(report.entries[1]).toMatchObject({ name: "Snuff", type: "spell", full: 18, paid: 4, energy: 1 });
  });

  test("gives a GCS trait its points", () => {
    const rows = [{ name: "Flight", base_points: 40, modifiers: [{ name: "Winged", cost_adj: "-25%" }] }];
    const folder = scratch({ "traits.adq": { version: 5, rows } });
    expect(checked(join(folder, "traits.adq")).entries).toMatchObject([
      { points: 30, full: 8, paid: 2, energy: 4 },
    ]);
  });

  test("exits 1 and says where a problem is", () => {
    const folder = scratch({ "bad.csv": BAD });
    const { status, stdout } = triweave("check", join(folder, "bad.csv"), "--json");
    expect(status).toBe(1);
    expect(JSON.parse(stdout).problems).toEqual([
      { where: "row 3 (Dud)", message: "base cost: “lots” is not a number." },
    ]);
    expect(checked(join(folder, "absent.csv")).problems[0].message).toMatch(/no such file/);
  });

  test("keeps a file's control characters from the terminal", () => {
    const entries = [{ name: "Bolt", type: "\u001B[2J" }];
    const folder = scratch({ "loud.json": { format: "triweave-grimoire", version: 1, entries } });
    expect(triweave("check", join(folder, "loud.json")).stdout).toContain("“\uFFFD[2J” is not a type");
  });
});

describe("convert", () => {
  test("goes through every format and back", () => {
    const folder = scratch();
    const [csv, tsv, json, md] = ["a.csv", "b.TSV", "c.json", "d.md"].map((name) => join(folder, name));
    triweave("convert", example("grimoire.json"), csv);
    triweave("convert", csv, tsv);
    triweave("convert", tsv, json, "--title", "Copy");
    triweave("convert", json, md);
    expect(checked(json).entries).toEqual(checked(example("grimoire.json")).entries);
    expect(readFileSync(md, "utf8")).toMatch(/^# Copy\n\n## Spell\n\n### Wick Dart/);
  });

  test("does not overwrite its input through a link", () => {
    const folder = scratch({ "real/mine.csv": "name,aspects,base cost\nBolt,Energy,20\n" });
    symlinkSync(join(folder, "real"), join(folder, "link"), "junction");
    const { status, stderr } = triweave(
      "convert",
      join(folder, "link/mine.csv"),
      join(folder, "real/mine.csv"),
    );
    expect([status, stderr]).toEqual([1, expect.stringMatching(/its own output/)]);
  });

  test.each([
    [["convert", "bad.csv", "kept.json"], 1, /row 3[^]*Nothing was written/],
    [["pack", "bad.csv", "--out", "out.zip"], 1, /Nothing was written/],
    [["pack", "bad.csv", "--out", "kept.json"], 2, /must end in .zip/],
    [["convert", "kept.json", "kept.json"], 1, /its own output/],
    [["convert", "bad.csv", "out.xlsx"], 2, /must end in one of/],
    [["convert", "bad.csv"], 2, /An argument is missing/],
    [["pack", "bad.csv"], 2, /--out/],
    [["check", "bad.csv", "--jsn"], 2, /--jsn/],
    [["cast"], 2, /no command called “cast”/],
  ])("%j writes nothing", (args, code, message) => {
    const folder = scratch({ "bad.csv": BAD, "kept.json": "mine" });
    const { status, stderr } = triweave(...args.map((arg) => (arg.includes(".") ? join(folder, arg) : arg)));
    expect([status, stderr]).toEqual([code, expect.stringMatching(message)]);
    expect(readdirSync(folder)).toEqual(["bad.csv", "kept.json"]);
    expect(readFileSync(join(folder, "kept.json"), "utf8")).toBe("mine");
  });
});

describe("pack", () => {
  async function packed(file, ...args) {
    const folder = scratch();
    expect(triweave("pack", file, "--out", join(folder, "book.zip"), ...args).status).toBe(0);
    const files = unzipSync(readFileSync(join(folder, "book.zip")));
    for (const [path, bytes] of Object.entries(files)) writeFile(join(folder, "module", path), bytes);
    return { files, ...(await readPackage("module", join(folder, "module"))) };
  }

  test("makes a module whose ids outlast a release", async () => {
    const first = await packed(example("grimoire.json"));
    expect(first.manifest).toMatchObject({
      id: "triweave-the-lamplighters-book",
      version: "1.0.0",
      relationships: { systems: [{ id: "triweave" }] },
      packs: [{ type: "Item", system: "triweave" }],
    });
    expect(strFromU8(first.files[first.manifest.license])).toBe("MIT\n");
    expect(first.packs[0].documents).toHaveLength(6);

    const second = await packed(
      example("grimoire.json"),
      "--version",
      "1.1.0",
      "--url",
      "https://example.org/book/",
    );
    expect(second.manifest).toMatchObject({
      version: "1.1.0",
      download: "https://example.org/book/book.zip",
    });
    expect(second.packs[0].documents).toEqual(first.packs[0].documents);
  });

  test("packs a GCS character with their items", async () => {
    const character = { version: 5, profile: { name: "Oriel" }, traits: [{ name: "Luck", base_points: 15 }] };
    const { packs } = await packed(join(scratch({ "oriel.gcs": character }), "oriel.gcs"));
    const prototypeToken = { actorLink: true, disposition: 1, displayBars: 40, sight: { enabled: true } };
    expect(packs).toMatchObject([
      {
        metadata: { type: "Actor" },
        documents: [{ name: "Oriel", items: [{ name: "Luck" }], prototypeToken }],
      },
    ]);
  });
});
