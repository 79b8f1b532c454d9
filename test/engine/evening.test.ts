import { isEqual, sumBy } from "es-toolkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { owedBy } from "../../src/casting/engine/owed.ts";
import { valueAt } from "../../src/rules/paths.ts";
import { evening } from "./evening.ts";

const WEIGHTS = {
  cast: 6,
  deed: 4,
  answer: 9,
  amend: 3,
  settle: 2,
  undo: 1,
  turn: 2,
  rest: 1,
  downtime: 1,
  ask: 1,
  wait: 1,
  lapse: 1,
};
const RUNS = { seed: Number(process.env.SEED ?? 6), numRuns: Number(process.env.RUNS ?? 60) };

const Move = fc.record({
  move: fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([move, weight]) => Array(weight).fill(move))),
  picks: fc.nat(),
  /** Which of the next writes are lost, and how many of the card's own. */
  lost: fc.oneof(fc.constant([]), fc.array(fc.boolean(), { maxLength: 6 })),
  cardsLost: fc.constantFrom(0, 0, 0, 0, 0, 1, 4, 99),
});
const Evening = fc.tuple(fc.nat(), fc.array(Move, { minLength: 1, maxLength: 50, size: "max" }));

function picker(seed) {
  return (list) =>
    list[Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * list.length)];
}

const ledgers = (table) =>
  [...table.cards].flatMap(([id, { card }]) =>
    card.ledger.filter((entry) => !entry.void).map((entry) => ({ id, ...entry })),
  );

/** `entries` without one match for each of `others`. */
function without(entries, others) {
  const left = [...entries];
  for (const other of others) {
    const index = left.findIndex((entry) => entry.id === other.id && isEqual(entry, other));
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

/** Every stored actor, item and effect by UUID, each without what it holds. */
const documents = (table) =>
  new Map(
    structuredClone([...table.actors]).flatMap(([uuid, { items, effects, ...actor }]) => [
      [uuid, actor],
      ...items.map((item) => [`${uuid}.Item.${item._id}`, item]),
      ...effects.map((effect) => [`${uuid}.ActiveEffect.${effect._id}`, effect]),
    ]),
  );

/** Checks that the actors changed by just what the cards now say that they did. */
async function audited(table, inOrder, action) {
  const [before, booked] = [documents(table), JSON.parse(JSON.stringify(ledgers(table)))];
  const outcome = await action();
  const [after, now] = [documents(table), JSON.parse(JSON.stringify(ledgers(table)))];
  const [added, removed] = [without(now, booked), without(booked, now)];
  const entries = [...added, ...removed];

  const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
    (doc) => !isEqual(before.get(doc), after.get(doc)),
  );
  expect(changed.filter((doc) => !entries.some(({ change }) => change.doc === doc))).toEqual([]);

  for (const { change } of entries) {
    const { op, doc, path } = change;
    const here = (entry) => entry.change.doc === doc && entry.change.path === path;
    const moved = (list) => sumBy(list.filter(here), (entry) => entry.after - entry.before);
    // Out of order, a refund may meet the limit of a pool that has moved since.
    const exact =
      (inOrder || !removed.some(here)) && entries.filter(here).every((entry) => entry.change.op === "delta");
    if (op === "delta" && exact && before.has(doc) && after.has(doc))
      expect(valueAt(after.get(doc), path) - valueAt(before.get(doc), path)).toBeCloseTo(
        moved(added) - moved(removed),
        9,
      );
  }
  for (const [doc, [...ofDoc]] of Map.groupBy(added, ({ change }) => change.doc))
    if (doc !== "clock") expect(after.has(doc)).toBe(ofDoc.at(-1).change.op !== "delete");
  return outcome;
}

async function play([seed, script], inOrder) {
  const { table, moves, standing } = evening(seed, inOrder);
  const start = table.snapshot();
  for (const { move, picks, lost, cardsLost } of script) {
    const faults = { writes: [...lost], cards: cardsLost, struck: false };
    table.loses = (doc) => {
      if (doc === "card") return faults.cards-- > 0;
      const loses = faults.writes.shift() ?? false;
      faults.struck ||= loses;
      return loses;
    };
    const made = await audited(table, inOrder, async () => moves[move](picker(picks)));
    const outcome = made?.repeatable ? await audited(table, inOrder, made.repeatable) : made;
    table.loses = () => false;
    if (!outcome || Array.isArray(outcome) || outcome.refused) continue;

    // A lost write shows, and a card never holds more than it says.
    if (faults.struck) expect(["failed", "undone"]).toContain(outcome.state);
    if (outcome.state === "done" || outcome.state === "undone")
      expect(owedBy(outcome.card)).toEqual({ reversals: [], changes: [] });
    if (made.repeatable && !faults.struck) {
      const once = table.snapshot();
      await made.repeatable();
      expect(table.snapshot()).toEqual(once);
    }
  }

  for (const card of standing().toReversed()) {
    const step = { do: card.card.undone ? "settle" : "undo", force: !inOrder };
    const undone = await audited(table, inOrder, () => table.step(card, step));
    expect(undone.refused).toBeUndefined();
    expect([undone.state, undone.card.ledger]).toEqual(["undone", []]);
  }
  return { start, end: table.snapshot() };
}

test("with writes failing, undoing an evening in reverse restores every actor", { timeout: 600_000 }, () =>
  fc.assert(
    fc.property(Evening, async (played) => {
      const { start, end } = await play(played, true);
      expect(end).toEqual(start);
    }),
    RUNS,
  ),
);

test(
  "with cards answered, amended and undone in any order, nothing is paid twice or lost silently",
  { timeout: 600_000 },
  () =>
    fc.assert(
      fc.property(Evening, async (played) => void (await play(played, false))),
      RUNS,
    ),
);
