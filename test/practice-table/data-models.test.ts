import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  ArrayField,
  NumberField,
  SchemaField,
  StringField,
} from "../../practice-table/common/data/fields.ts";
import { DataModel } from "../../practice-table/common/data/model.ts";
import {
  _replace,
  applyChanges,
  changesBetween,
  reviveOperators,
} from "../../practice-table/common/operators.ts";
import { strict } from "../../practice-table/common/strict.ts";
import { Semaphore, expandObject, flattenObject } from "../../practice-table/common/utils.ts";

class Purse extends DataModel {
  static override defineSchema() {
    const coins = () =>
      new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 9, initial: 1 });
    return {
      owner: new StringField({ required: true, blank: false, initial: "Ada" }),
      coins: new SchemaField({ gold: coins(), silver: coins() }),
      gems: new ArrayField(new SchemaField({ name: new StringField({ required: true }), worth: coins() })),
    };
  }
}

test("cleaning casts, rounds, clamps, trims and drops unknown keys", () => {
  const purse = new Purse({ owner: " Bo ", coins: { gold: "3.6", silver: -4, tin: 1 }, hole: true });
  expect(purse.toObject()).toEqual({ owner: "Bo", coins: { gold: 4, silver: 0 }, gems: [] });
});

test("an invalid update names its field and changes nothing", () => {
  const purse = new Purse();
  expect(() => purse.updateSource({ "coins.gold": 5, owner: " " })).toThrow(
    "Purse.owner: may not be a blank string",
  );
  expect(purse.toObject()).toEqual(new Purse().toObject());
});

test("objects merge unless replaced, and a path into an array loses the rest of it", () => {
  const purse = new Purse({ coins: { silver: 5 }, gems: [{ name: "Opal", worth: 7 }, { name: "Jet" }] });
  purse.updateSource({ "coins.gold": 2, "gems.0.worth": 3 });
  expect(purse.toObject()).toEqual({
    owner: "Ada",
    coins: { gold: 2, silver: 5 },
    gems: [{ name: "", worth: 3 }],
  });
  expect(purse.updateSource({ coins: _replace({ gold: 2 }) })).toEqual({ coins: { silver: 1 } });
});

test("a reused field, an old deletion key and a missing member all throw", () => {
  const field = new NumberField();
  expect(() => new SchemaField({ a: field, b: field })).toThrow("already belongs");
  expect(() => new Purse().updateSource({ "coins.-=gold": null })).toThrow("deprecated");
  expect(() => Reflect.get(strict("game", {}), "socket")).toThrow("does not implement game.socket");
});

const key = fc.constantFrom("a", "b", "c");
const tree = fc.dictionary(
  key,
  fc.oneof(fc.integer(), fc.object({ key, values: [fc.integer(), fc.boolean()], maxDepth: 2 })),
);

test("the changes between two sources survive JSON and turn one into the other", async () => {
  const property = fc.property(tree, tree, (before, after) => {
    const sent = JSON.parse(JSON.stringify(changesBetween(before, after)));
    expect(applyChanges(structuredClone(before), reviveOperators(sent))).toEqual(after);
    expect(expandObject(flattenObject(after))).toEqual(after);
  });
  await fc.assert(property, { seed: 14 });
});

test("a semaphore runs tasks in turn, and goes on after a failure", async () => {
  const queue = new Semaphore(1);
  const log: string[] = [];
  const task = async (name: string) => {
    log.push(`${name} begins`);
    await Promise.resolve();
    log.push(`${name} ends`);
    if (name === "first") throw new Error(name);
  };
  await Promise.allSettled([queue.add(task, "first"), queue.add(task, "second")]);
  expect(log).toEqual(["first begins", "first ends", "second begins", "second ends"]);
});
