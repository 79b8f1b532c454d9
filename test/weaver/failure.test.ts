import { describe, expect, it } from "vitest";
import { TOTALS } from "../../src/rules/dice/3d6.ts";
import { BACKLASH_TABLE, CRITICAL_TABLE } from "../../src/rules/weaver/settings.ts";
import { scene } from "./support.ts";

describe("a failed cast", () => {
  it("brings backlash for as long as HT missed by, and it hinders rolls", async () => {
    const { table, give, plan, run, dice, statuses } = scene();
    const source = give("Spell");
    dice(14, 16, 14);
    await run("cast", source);
    expect(statuses()).toEqual(["severePain"]);
    expect(plan("cast", source).plan.rolls[0].value).toBe("9");
    await table.advance(3);
    expect(statuses()).toEqual(["severePain"]);
    await table.advance(1);
    expect(statuses()).toEqual([]);
  });

  it("is rolled again at tier 1, turns critical, and draws on both tables", async () => {
    const { give, run, dice, pool, statuses, undoing } = scene({ set: { "residue.value": 13 } });
    const source = give("Spell");
    dice(14, 14, 13, 16, 9, [4]);
    await undoing(
      () => run("cast", source),
      ({ verdict }) =>
        expect([verdict.tone, statuses(), pool("er")]).toEqual(["criticalFailure", ["agony"], 6]),
    );
  });

  it.each([
    ["Terrible Pain", ["terriblePain"]],
    ["moderatePain", ["moderatePain"]],
    ["Unseen", ["invisible"]],
    ["Frogs", []],
  ])("reads a row of the GM's own table called %s", async (name, expected) => {
    const { table, give, run, dice, statuses } = scene();
    table.table = () => [{ range: [1, 6], name, description: "", flags: {} }];
    dice(14, 14, 18);
    expect((await run("cast", give("Spell"))).words).toContain(name);
    expect(statuses()).toEqual(expected);
  });

  it.each(TOTALS.map(({ total }) => total))("carries out and undoes row %i of both tables", async (total) => {
    const { table, give, run, dice, undoing } = scene();
    const source = give("Spell");
    dice(18, 14, total, total);
    await undoing(
      () => run("cast", source),
      ({ lines }) => {
        const words = lines.map(({ text }) => table.say(text)).join();
        for (const rows of [table.table(BACKLASH_TABLE), table.table(CRITICAL_TABLE)])
          expect(words).toContain(rows.find(({ range }) => range[0] <= total && total <= range[1]).name);
      },
    );
  });

  it("leaves it to the GM when the table is missing", async () => {
    const { table, give, run, dice } = scene();
    table.settings.weaverBacklashTable = "RollTable.gone";
    dice(14, 14, 10);
    expect((await run("cast", give("Spell"))).words).toContain("no row reads 10");
  });

  it("tells only the GM of threats, twice at tier 3", async () => {
    const { table, give, run, dice } = scene({ set: { "residue.value": 37 } });
    dice(10, 16, 15);
    const { lines } = await run("cast", give("Spell"));
    const said = (secret) =>
      lines.filter((line) => !!line.secret === secret).map(({ text }) => table.say(text));
    expect(said(true)).toEqual([
      "Attracts Threats, on 15 or less",
      "Attracts Threats, on 15 or less",
      "Something noticed.",
    ]);
    expect(said(false)).toEqual(["Casting"]);
  });
});
