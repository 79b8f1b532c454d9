import * as fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { priceOf } from "../../src/rules/weaver/price.ts";
import { gather, toCsv } from "../../src/sharing/index.ts";
import { awkward, credited, grimoire, open, SEEDED, spell } from "./support.ts";

const HEAD = "name,aspects,base cost";
const oneRow = (heading, cell) =>
  open(`${HEAD},${heading}\n${Papa.unparse([["Bolt", "Energy", 20, cell]])}\n`);

describe("a spreadsheet typed by hand", () => {
  test("needs only a name, an Aspect and a cost", async () => {
    const { entries, problems, notes } = await open(`${HEAD}\nMend,life,30\n`);
    expect([...problems, ...notes]).toEqual([]);
    expect(entries[0].system).toMatchObject({
      discipline: "Shamanism",
      profile: "shamanism",
      aspects: [{ name: "The Cycle", discipline: "Shamanism", subAspect: "Life" }],
    });
    expect(priceOf(entries[0].system)).toMatchObject({ full: 6, paid: 2, energy: 6 });
  });

  test.each([
    [
      "modifiers",
      "Area Effect +50%; Accurate 5% x2",
      [{ percent: 50 }, { name: "Accurate", percent: 5, levels: 2 }],
    ],
    [
      "modifiers",
      "Side Effect, DX-2 (+90%)\nMelee, −30 %",
      [{ name: "Side Effect, DX-2" }, { name: "Melee", percent: -30 }],
    ],
    ["modifiers", "'-10%", [{ name: "", percent: -10 }]],
    [
      "effects",
      "Damage 3d + 1 Large Piercing, divisor=2",
      [{ amount: "3d + 1", damageType: "largePiercing", divisor: 2 }],
    ],
    [
      "effects",
      "bonus -2 vis defence for 5 min on self",
      [{ amount: "-2", bonus: "visDefence", seconds: 300, on: "self" }],
    ],
    [
      "effects",
      "cure poisoned; prose: Dust, then silence",
      [{ condition: "poisoned" }, { text: "Dust, then silence" }],
    ],
    ["modifiers", "-20,00 %", [{ percent: -20 }]],
    ["modifiers", "Melee —30%; Ranged+40%; Slow‑10%", [{ percent: -30 }, { percent: 40 }, { percent: -10 }]],
    ["effects", "damage 2d cutting, divisor=0,5", [{ divisor: 0.5 }]],
    ["description", "Hurts if <p is 3", "<p>Hurts if &lt;p is 3</p>"],
    ["basic", "TRUE", true],
    ["talent", "2,00", 2],
    ["description", "Hits <target> if 1 < 2\nTwice", "<p>Hits &lt;target&gt; if 1 &lt; 2</p><p>Twice</p>"],
  ])("reads %s: %j", async (heading, cell, value) => {
    const { entries, problems } = await oneRow(heading, cell);
    expect(problems).toEqual([]);
    expect({ value: entries[0].system[heading] }).toMatchObject({ value });
  });

  test.each([
    ["modifiers", "Area Effect", /^row 2 \(Bolt\): modifiers: Cannot read “Area Effect”/],
    ["modifiers", "Area Effect +50%, Ranged +40%", /Cannot read/],
    ["modifiers", "Area Effect +50% / Ranged +40%", /Cannot read/],
    ["modifiers", "Area Effect - 50%", /Cannot read/],
    ["modifiers", "Area Effect 10-50%", /Cannot read/],
    ["description", "#NAME?", /description: The spreadsheet took this cell for a formula/],
    ["modifiers", "Area Effect +2.5%", /Cannot read/],
    ["modifiers", "Reduced Fatigue Cost +20%", /Reduced Fatigue/],
    ["effects", "damage 3d6 moonlight", /Cannot read/],
    ["effects", "damage 3d6, divsor=2", /“divsor” is not one of/],
    ["effects", "condition", /Cannot read/],
    ["range", "1,000", /fraction or thousands/],
    ["range", "1.000", /fraction or thousands/],
    ["range", "far", /“far” is not a number/],
    ["range", "-1", /delivery.range: -1 is less than 0/],
    ["delivery", "thrown", /not one of: direct, attack, resisted/],
    ["rolls", "control easy", /A spell has no such field/],
    ["type", "potion", /“potion” is not a type/],
  ])("refuses %s: %j", async (heading, cell, message) => {
    const { entries, invalid, problems } = await oneRow(heading, cell);
    expect(problems).toEqual([expect.stringMatching(message)]);
    expect([entries.length, invalid.length]).toEqual([0, 1]);
  });

  test("reads a weave's rolls", async () => {
    const { entries } = await open(
      'name,type,rolls\nHush,Weave,"Control Very Easy; sense 15, proximity=yes"\n',
    );
    expect(entries[0].system.rolls).toMatchObject([
      { skill: "control", difficulty: "veryEasy" },
      { skill: "sense", difficulty: "stated", tn: 15, proximity: true },
    ]);
  });

  test("says which columns and Aspects it does not know, and never takes a price on trust", async () => {
    const { entries, notes } = await open(
      `${HEAD},discipline,modifers,full price\nBolt,Enrgy,20,Elementalism,x,1\n`,
    );
    expect(notes).toEqual([
      expect.stringMatching(/“modifers”/),
      expect.stringMatching(/no Aspect called Enrgy/),
    ]);
    expect(priceOf(entries[0].system).full).toBe(6);
  });

  test.each([
    ["Bolt,Energy (Heta),20,,,", /Energy has no sub-aspect called Heta/],
    ["Bolt,Life [Elementalism],20,,,", /Life belongs to Shamanism/],
    ["Bolt,Life,20,Elementalism,standard,", /none of its Aspects is/],
    ["Bolt,Life,20,Shamanism,standard,", /Shamanism.*profile/],
    ["Bolt,Energy,20,,,Magical -10%", /counts twice/],
    ["Bolt,Energy,20,,,\nBOLT,Energy,30,,,", /^row 3 .*same name/],
  ])("notes the slip in %j", async (row, message) => {
    const { notes } = await open(`${HEAD},discipline,profile,modifiers\n${row}\n`);
    expect(notes).toEqual([expect.stringMatching(message)]);
  });

  test("a sub-aspect with its discipline is still that Aspect", async () => {
    const { entries } = await open(`${HEAD}\nBolt,Heat [Elementalism],20\n`);
    expect(entries[0].system.aspects).toMatchObject([{ name: "Energy", subAspect: "Heat" }]);
  });

  test("a first column with no heading is noted, unless it only numbers the rows", async () => {
    expect((await open(`,${HEAD}\n0,Bolt,Energy,20\n`)).notes).toEqual([]);
    expect((await open(`,${HEAD}\nFire,Bolt,Energy,20\n`)).notes).toEqual([expect.stringMatching(/“Fire”/)]);
  });

  test("any cell is read or refused, in words", async () => {
    const headings = fc.constantFrom(
      "modifiers",
      "effects",
      "stepping stones",
      "range",
      "basic",
      "description",
    );
    await fc.assert(
      fc.property(headings, fc.oneof(awkward, fc.string()), async (heading, cell) => {
        const { entries, invalid } = await oneRow(heading, cell);
        expect(entries.length + invalid.length).toBe(1);
      }),
      SEEDED,
    );
  });
});

describe("as spreadsheets save it", () => {
  const ROWS = [
    ["Name", "Base Cost", "MODIFIERS", "Aspects"],
    ["Flèche d’été", "20", "Area Effect +50%; Link +10%", "Energy, Matter"],
  ];
  const saved = (delimiter, rows = ROWS) => `${Papa.unparse(rows, { delimiter })}\r\n`;
  const utf16 = Buffer.from(`\uFEFF${saved("\t")}`, "utf16le");

  test.each([
    ["UTF-8 with a mark", Buffer.from(`\uFEFF${saved(",")}`)],
    ["semicolons in Windows-1252", Buffer.from(saved(";").replace("’", "\x92"), "latin1")],
    ["tabs in UTF-16", utf16],
    ["big-endian UTF-16", Buffer.from(utf16).swap16()],
    ["a title and blank rows", `Spells, by me; 2027\n\n${saved(";")};;;\n\n`],
    ["Excel's delimiter line", `sep=;\n${saved(";")}`],
    ["pasted from a chat", `\`\`\`csv\n${saved(",").replace(" d’", "\u00A0d’")}\`\`\``],
    ["old Mac line ends", saved(",").replaceAll("\r\n", "\r")],
  ])("%s", async (_, file) => {
    const { entries, problems } = await open(file);
    expect(problems).toEqual([]);
    expect(entries).toMatchObject([
      {
        name: "Flèche d’été",
        system: {
          base: { flat: 20 },
          modifiers: [{ percent: 50 }, { percent: 10 }],
          aspects: [{}, { name: "Matter" }],
        },
      },
    ]);
  });

  test.each([
    [`Title\n\n${HEAD}\n\nBolt,Energy,lots\n`, /^row 5 \(Bolt\): base cost/],
    [`${HEAD}\nBolt,Energy,20,stray\n`, /^row 2 \(Bolt\): “stray” is under no heading/],
    [`${HEAD}\nBolt,Energy,20\n"Spark,Ene`, /^row 3: A quote is opened/],
    [`${HEAD},range\nBolt,Energy,20,5\nSpark,Energy,2`, /^row 3: .* cut short/],
    [`${HEAD},Base Cost\nBolt,Energy,20,30\n`, /^row 1: There are two/],
    [`${HEAD},aspect\nBolt,Energy,20,Matter\n`, /^row 1: There are two/],
    ["name,age\nAnn,30\n", /no row of headings/],
  ])("names the row at fault in %j", async (file, message) => {
    expect((await open(file)).problems).toEqual([expect.stringMatching(message)]);
  });
});

test("no exported cell runs as a formula", async () => {
  const names = ["=1+1", "+SUM(A1)", "-2+3", "@cmd", "'=1", "#REF!"];
  const source = await open(
    grimoire(...names.map((name) => spell(name, { description: name, steppingStones: [name] }))),
  );
  const csv = toCsv(credited(gather(source.entries).entries));
  expect(
    Papa.parse(csv)
      .data.flat()
      .filter((cell) => /^[=+\-@]/.test(cell)),
  ).toEqual([]);
  expect((await open(csv)).entries.map(({ name }) => name)).toEqual(names);
});

test("UTF-8 is not misread when its first accent comes megabytes in", async () => {
  const rows = `Bolt,Energy,20,${"some words here and there ".repeat(1600)}\n`.repeat(110);
  const { entries } = await open(Buffer.from(`${HEAD},description\n${rows}Flèche,Energy,20,\n`));
  expect(entries.at(-1)?.name).toBe("Flèche");
});
