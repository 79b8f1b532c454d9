import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { awardProblems, readAward, tallyMarks } from "../../src/rules/caster/marks.ts";
import { MemoryTable } from "../support/memory-table.ts";

const SEEDED = { seed: 5, numRuns: 2000 };
const gap = fc.constantFrom("", " ", "  ", "\t", "\u00a0");
const hundredths = fc.nat(999);
const typed = (amount) => String(amount / 100);

describe("reading a mark condition", () => {
  test("twenty awards of 0.1 make exactly 2, and the next gives nothing", () => {
    const { marks, gains } = tallyMarks(0, Array(21).fill("T < 2 ⇒ +0.1"));
    expect(marks).toBe(2);
    expect(gains.slice(-2)).toEqual([0.1, 0]);
  });

  test("every spelling of a condition awards on the right side of its bound", async () => {
    // Whether it awards just below the bound, at it, and just above it.
    const SIDES = { "<": "100", "<=": "110", "≤": "110", "=": "010", ">=": "011", "≥": "011", ">": "001" };
    const spelling = fc.tuple(fc.constantFrom(...Object.keys(SIDES)), fc.constantFrom("⇒", "=>"), gap, gap);
    await fc.assert(
      fc.property(spelling, hundredths, hundredths, ([sign, arrow, a, b], bound, amount) => {
        const award = readAward(`${a}T${b}${sign}${a}${typed(bound)}${b}${arrow}${a}+${typed(amount)}${b}`);
        expect([-1, 0, 1].map((by) => award(bound + by))).toEqual(
          SIDES[sign].split("").map((side) => Number(side) * amount),
        );
      }),
      SEEDED,
    );
  });

  test("any text is either read as whole hundredths or named in an error", async () => {
    const token = fc.constantFrom(
      "T",
      "<",
      ">",
      "=",
      "≤",
      "⇒",
      "=>",
      "+",
      "-",
      ".",
      "0",
      "25",
      "e9",
      " ",
      "(",
      ";",
    );
    const nearly = fc.array(token, { maxLength: 8 }).map((tokens) => tokens.join(""));
    const { say } = new MemoryTable();
    await fc.assert(
      fc.property(fc.oneof(nearly, fc.string({ unit: "binary" })), hundredths, (text, total) => {
        const gain = readAward(text)?.(total);
        const problems = awardProblems(text, 1).map(say);
        if (gain === undefined) expect(problems).toEqual([expect.stringContaining(`“${text}”`)]);
        else expect([Number.isSafeInteger(gain) && gain >= 0, problems]).toEqual([true, []]);
      }),
      SEEDED,
    );
  });

  test.each([
    "T < 1 + 1 ⇒ +0.1",
    "Math.max(1, 2)",
    "T < 2",
    "X < 2 ⇒ +1",
    "+0.125",
    "1e3",
    "+1 2",
    "T << 2 ⇒ +1",
  ])("%s cannot be read, and awards nothing", (text) => {
    expect(readAward(text)).toBeUndefined();
    expect(tallyMarks(1, [text, "+0.5"]).marks).toBe(1.5);
  });
});
