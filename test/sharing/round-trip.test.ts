import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { columnsOf } from "../../src/sharing/csv/columns.ts";
import { compare, gather, SHARED_KINDS, toCsv, toJson } from "../../src/sharing/index.ts";
import { anyOf, awkward, credited, open, SEEDED, SHIPPED } from "./support.ts";

/** Random values would nearly always break a kind's own rules, so these parts are made to keep them. */
function lawful(type, system) {
  const model = SHIPPED.find((item) => item.type === type)?.system ?? {};
  const kept = {
    spell: {
      discipline: `D${system.discipline}`,
      base: { ...system.base, flat: system.base?.flat || 1 },
      aspects: [model.aspects?.[0], ...(system.aspects ?? [])].map((aspect) => ({
        ...aspect,
        name: `${aspect?.name}A`,
        discipline: `${aspect?.discipline}D`,
      })),
    },
    weave: {
      targets: "one",
      rolls: [model.rolls?.[0], ...(system.rolls ?? [])].filter((roll) => roll?.difficulty !== "opposed"),
    },
    mastery: { levels: system.levels?.map?.((level) => ({ ...level, award: "T <= 2 => +0.1" })) },
    weaponForm: { damage: "1d8+1" },
  };
  const effects = system.effects?.map((effect, index) => ({
    ...effect,
    amount: ["2d-1", "+3", "4D + 1"][index],
  }));
  return { ...system, ...(effects && { effects }), ...kept[type] };
}

describe.each([
  ["JSON", toJson],
  ["CSV", toCsv],
])("export then import as %s", (_, write) => {
  test("gives back every Item that the system ships", async () => {
    const { entries } = gather(SHIPPED);
    const back = await open(new TextEncoder().encode(write(credited(entries))));
    expect([...back.problems, ...back.notes]).toEqual([]);
    expect(back.entries).toEqual(entries);
    expect(compare(back, SHIPPED).filter(({ status }) => status !== "same")).toEqual([]);
  });

  test.each([...SHARED_KINDS])("gives back any %s", async (type, { kind, shape }) => {
    const item = fc
      .record({ name: awkward, system: anyOf(shape) })
      .map(({ name, system }) => ({ name: `${name}N`, type, system: lawful(type, system) }))
      .filter(({ system }) => !kind.problems?.(system).length);
    await fc.assert(
      fc.property(item, async (source) => {
        const { entries } = gather([source]);
        expect(entries).toHaveLength(1);
        const back = await open(write(credited(entries)), { known: [] });
        expect(back.problems).toEqual([]);
        expect(back.entries).toEqual(entries);
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });
});

test("no two fields of a type share a column", () => {
  for (const type of SHARED_KINDS.keys()) {
    const headings = ["name", "type", "image", ...columnsOf(type).map(({ heading }) => heading)];
    expect(headings).toEqual([...new Set(headings)]);
  }
});
