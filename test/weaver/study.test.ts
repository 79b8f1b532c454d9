import { describe, expect, it } from "vitest";
import { Form } from "../../src/rules/pipeline/form.ts";
import { procedureOf } from "../../src/rules/procedures.ts";
import { DAY, HOUR, MINUTE, WEEK } from "../../src/rules/units.ts";
import { inventionRow, workmanship } from "../../src/rules/weaver/study/invention.ts";
import { aspect, CARVED, empowerment, rolled, scene, skill, trait } from "./support.ts";

/** Full price 10. */
const DEAR = { base: { flat: 15 }, modifiers: [{ name: "More", percent: 40 }] };

describe("preparing", () => {
  it("uses a scroll, counts as known, and is replaced by the next", async () => {
    const { give, run, dice, held, undoing } = scene();
    const [first, second] = [give("Spark", { state: "scroll", copies: 2 }), give("Glow", { state: "book" })];
    dice(13);
    await run("prepare", first);
    expect(held("Spark").map(({ system }) => [system.state, system.copies])).toEqual([
      ["scroll", 1],
      ["temporary", 1],
    ]);
    dice(10);
    await run("cast", held("Spark")[1].uuid);
    expect(held("Spark")).toHaveLength(2);
    dice(13);
    await undoing(
      () => run("prepare", second),
      () => expect([held("Spark").length, held("Glow").length]).toEqual([1, 2]),
    );
  });

  it("costs only the time on a failure", async () => {
    const { table, give, run, dice } = scene();
    const scroll = give("Spark", { state: "scroll" });
    const before = table.snapshot();
    dice(14);
    expect((await run("prepare", scroll)).verdict.tone).toBe("failure");
    expect(table.snapshot()).toEqual(before);
  });

  it("holds a dearer spell only desperately: one casting, at four times the residue", async () => {
    const { give, run, dice, held, pool, undoing } = scene();
    const scroll = give("Blast", { ...DEAR, state: "scroll" });
    expect((await run("prepare", scroll, { how: "temporary" })).refused).toMatch(/instance of level 10/);
    dice(10, 10);
    await run("prepare", scroll);
    const [prepared] = held("Blast");
    expect(prepared.system.state).toBe("desperate");
    await undoing(
      () => run("cast", prepared.uuid),
      () => expect([held("Blast"), pool("residue")]).toEqual([[], 4]),
    );
  });

  it("prepares a carving with Symbol Drawing, desperately in a day", () => {
    const { give, plan } = scene({ items: [empowerment("Essence Carving", 3)] });
    const planned = plan("prepare", give("Rune", { ...CARVED, state: "scroll" }), { how: "desperate" });
    expect(planned.plan.seconds).toBe(DAY);
    expect(planned.words).toContain("Symbol Drawing (EA)");
  });

  it("needs a slot of the spell's own discipline", async () => {
    const { give, run } = scene();
    expect((await run("prepare", give("Rune", { ...CARVED, state: "scroll" }))).refused).toMatch(
      /Empowerment \(Essence Carving\)/,
    );
  });
});

describe("learning", () => {
  it("takes an hour a point, needs no Aspect or stepping stone, and keeps the scroll", async () => {
    const { give, plan, run, dice, held, undoing } = scene();
    const scroll = give("Haste", { state: "scroll", aspects: [aspect("Time")], steppingStones: ["Tick"] });
    expect(plan("learn", scroll).plan.seconds).toBe(6 * HOUR);
    dice(13);
    await undoing(
      () => run("learn", scroll),
      () => expect(held("Haste").map(({ system }) => system.state)).toEqual(["scroll", "known"]),
    );
  });

  it.each([
    [{ state: "scroll", base: { flat: 100 } }, /needs Empowerment/],
    [{ state: "scroll", talent: 2 }, /Weaving Talent/],
    [{ state: "design" }, /needs a teacher/],
  ])("refuses %j", async (system, reason) => {
    const { give, run } = scene();
    expect((await run("learn", give("Spell", system))).refused).toMatch(reason);
  });

  it("learns a design from a teacher, and transcribes it", async () => {
    const { give, run, dice, held, undoing } = scene();
    const design = give("Spell", { state: "design" });
    dice(10);
    await run("learn", design, { teacher: true });
    await undoing(
      () => run("transcribe", design),
      () => expect(held("Spell").map(({ system }) => system.state)).toEqual(["known", "scroll"]),
    );
  });

  it("works out a quirk that has shown itself", async () => {
    const { table, give, run, dice, undoing } = scene();
    const source = give("Spell", { quirks: [{ kind: "skill" }, { kind: "energy", shown: true }] });
    dice(12);
    await undoing(
      () => run("mend", source),
      () => expect(table.get(source, "quirks")).toEqual([{ kind: "skill", shown: false }]),
    );
  });
});

describe("inventing", () => {
  it.each([
    [10, false, -7, 2, 2, HOUR],
    [11, false, -9, 1, 0, 10 * HOUR],
    [21, false, -11, 1, 0, DAY],
    [120, false, -19, 6, 0, WEEK],
    [140, false, -21, 4, 0, 2 * WEEK],
    [161, false, -25, 6, 0, 2 * WEEK],
    [1, true, -2, 2, 0, 5 * MINUTE],
    [140, true, -12, 3, -2, DAY],
    [160, true, -14, 4, -3, DAY],
    [180, true, -15, 5, -4, DAY],
  ])("reads the table at %i points (Rune Crafter: %s)", (points, crafter, modifier, count, add, unit) => {
    expect(inventionRow(points, crafter)).toEqual({ modifier, dice: { count, sides: 6, add }, unit });
  });

  it.each([
    [6, 0, false, false, 3, 1],
    [3, 1, true, false, 3, 1],
    [5, 1, false, true, 1, 1],
    [1, 2, false, false, 0, 1],
    [2, 5, false, false, 0, 3],
  ])("a die of %i at margin %i", (die, margin, crafter, modifying, quirks, scrolls) => {
    expect(workmanship(die, margin, { crafter, modifying })).toEqual({ quirks, scrolls });
  });

  it("needs each Aspect and stepping stone", async () => {
    const { give, run } = scene();
    const design = give("Spell", { state: "design", aspects: [aspect("Matter")], steppingStones: ["Gust"] });
    expect((await run("invent", design)).refused).toMatch(/point in Matter.*spell Gust/);
  });

  it("waits for the GM, then yields a scroll whose quirks only the GM sees", async () => {
    const { table, give, run, dice, undoing } = scene();
    const design = give("Spell", { state: "design" });
    dice([3, 4], 11, [4], [1, 6]);
    await undoing(
      async () => {
        const card = await run("invent", design, { workspace: "professional", kit: "good" });
        expect(card.requests).toMatchObject([{ actor: null }]);
        return card;
      },
      (card) => {
        expect(rolled(card, table, "Thaumatology (EA)").against).toBe(12 + 1 - 7 + 5 + 1);
        expect(card.words).toContain("9 hours");
        expect(table.source(design).system).toMatchObject({
          state: "scroll",
          quirks: [{ kind: "energy" }, { kind: "skill" }],
        });
        expect(table.words(card.lines.filter(({ secret }) => !secret))).not.toContain("Quirk");
      },
    );
  });

  it("stops if the GM finds it unsound", async () => {
    const { table, give, run } = scene();
    const design = give("Spell", { state: "design" });
    await table.answer(await run("invent", design), "unsound");
    expect(table.get(design, "state")).toBe("design");
  });

  it.each([
    [[], 12 + 1 - 7 + 5],
    [[trait("runeCrafter")], 12 + 1 - 2 + 4],
  ])("rolls a stable modification on the rise in price", (items, level) => {
    const { give, plan } = scene({ items });
    give("Blast", DEAR);
    const modifiers = [{ name: "More", percent: 90 }];
    const design = give("Greater Blast", { ...DEAR, modifiers, state: "design", modifies: "Blast" });
    expect(plan("invent", design).plan.rolls[0].value).toBe(String(level));
  });
});

describe("rest", () => {
  const tired = () =>
    scene({
      set: { "er.value": 2, "fp.value": 3, "residue.value": 20.5 },
      items: [skill("Meditation", 8, { attribute: "will", difficulty: "hard" })],
    });

  it("refills ER by meditation, no further than its maximum", async () => {
    const { run, pool, undoing } = tired();
    await undoing(
      () => run("meditate", undefined, { hours: 2 }),
      () => expect(pool("er")).toBe(8),
    );
    await undoing(
      () => run("meditate"),
      () => expect(pool("er")).toBe(12),
    );
  });

  it.each([
    [true, 10.5],
    [false, 12.5],
  ])("sheds residue overnight and leaves ER alone (meditating: %s)", async (meditate, left) => {
    const { run, pool, undoing } = tired();
    await undoing(
      () => run("sleep", undefined, { meditate }),
      () => expect([pool("residue"), pool("er"), pool("fp")]).toEqual([left, 2, 12]),
    );
  });

  it("fits itself to the party's downtime", () => {
    const { table, actor, give } = tired();
    give("Rune", CARVED);
    const within = (id, downtime) =>
      procedureOf(`weaver.${id}`).plan({
        world: table,
        form: new Form({}),
        actor: table.actor(actor),
        targets: [],
        downtime,
      });
    expect(within("meditate", 2.5 * HOUR).seconds).toBe(2 * HOUR);
    expect(within("sleep", 2 * DAY).input.nights).toBe(2);
    expect(within("sleep", HOUR)).toHaveProperty("impossible");
    expect(within("carve", DAY).refusals).toEqual([]);
    expect(table.say(within("carve", HOUR).refusals[0])).toMatch(/takes 1 day/);
  });
});
