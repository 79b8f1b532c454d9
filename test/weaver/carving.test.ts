import { describe, expect, it } from "vitest";
import { CARVED, empowerment, scene } from "./support.ts";

describe("carving", () => {
  const TRAP = { ...CARVED, effects: [{ kind: "damage", amount: "5" }] };

  it("leaves a carving that takes effect once", async () => {
    const { table, foe, give, plan, run, dice, held, undoing } = scene();
    const source = give("Trap", TRAP);
    expect(plan("carve", source).plan.seconds).toBe(86_400);
    dice(10);
    await run("carve", undefined, { carvedOn: "The door", trigger: "It opens" }, { targets: [foe] });
    const [, placed] = held("Trap");
    expect(placed.system).toMatchObject({ place: "The door", trigger: "It opens" });
    expect(table.get(foe, "hp.value")).toBe(40);
    await undoing(
      () => run("trigger", placed.uuid, {}, { targets: [foe] }),
      () => expect([table.get(foe, "hp.value"), held("Trap").length]).toEqual([35, 1]),
    );
  });

  it("owes nothing to its carver's bonuses when it is triggered", async () => {
    const { table, actor, foe, give, run, dice, held } = scene();
    dice(10);
    await run("carve", give("Trap", TRAP));
    table.set(actor, "bonus.damage", 2);
    await table.finish(await run("trigger", held("Trap")[1].uuid, {}, { targets: [foe] }));
    expect(table.get(foe, "hp.value")).toBe(35);
  });

  it("fits a day of downtime though another carving is active", async () => {
    const { table, actor, give, run } = scene({ items: [empowerment("Essence Carving", 6)] });
    give("Trap", TRAP);
    await run("switch", give("Snare", TRAP));
    const choices = { hours: 24, [`${actor}:activity`]: "weaver.carve" };
    const { refusals, words } = table.plan("common.downtime", { choices });
    expect(refusals).toEqual([]);
    expect(words).toContain("Snare");
    expect(words).not.toContain("to spare");
  });

  it("is at −2 for each attempt, until a day passes without work", async () => {
    const { table, give, plan, run, dice, undoing } = scene();
    const source = give("Trap", TRAP);
    const level = () => plan("carve", source).plan.rolls[0].value;
    dice(10);
    await undoing(
      () => run("carve", source),
      () => expect(level()).toBe("10"),
    );
    for (const expected of ["10", "8"]) {
      dice(13, 10);
      await run("carve", source);
      await table.advance(86_400);
      expect(level()).toBe(expected);
    }
    await table.advance(86_400);
    expect(level()).toBe("12");
  });
});
