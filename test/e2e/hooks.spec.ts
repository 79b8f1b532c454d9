import {
  attackBy,
  cardAt,
  cardIds,
  CASTER,
  castFromSheet,
  expect,
  expectOf,
  expectState,
  notice,
  press,
  soloSeed,
  step,
  stored,
  test,
  TRADITIONS,
  undo,
} from "./support/index.ts";

test.use({ tableOptions: { seed: soloSeed() } });

const HOOKS = ["Cast", "Roll", "Damage", "Undo"].flatMap((name) => [`pre${name}`, `post${name}`]);

const veto = (seat, hook) => seat.evaluate((name) => void Hooks.once(`triweave.${name}`, () => false), hook);

test("each hook fires once at the whole table", async ({ table }) => {
  const seats = [await table.seat("Gamemaster"), await table.seat("Second GM"), await table.seat("Player 1")];
  const [gm, , player] = seats;
  for (const seat of seats)
    await seat.evaluate((names) => {
      globalThis.fired = [];
      for (const name of names) Hooks.on(`triweave.${name}`, () => void fired.push(name));
    }, HOOKS);
  await player.target("Bandit 1");
  // A caster throws only the damage, so there is one roll.
  const id = await castFromSheet(player, CASTER.name, CASTER.attack, CASTER.faces);
  await step(gm, id, CASTER.lands);
  await undo(gm, id);
  await expect
    .poll(() => Promise.all(seats.map((seat) => seat.evaluate(() => fired))))
    .toEqual([
      ["preDamage", "postDamage", "preUndo", "postUndo"],
      [],
      ["preCast", "preRoll", "postRoll", "postCast"],
    ]);
});

test("each pre hook alters what follows, and the post hooks tell of it", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(() => {
    globalThis.told = [];
    Hooks.once("triweave.preCast", (cast) => {
      cast.targets = [actorNamed("Bandit 2").uuid];
      cast.choices.vis = 40;
    });
    Hooks.once("triweave.preRoll", (roll) => void (roll.bonus = 2));
    Hooks.once("triweave.preDamage", (damage) => void (damage.amount += 1));
    Hooks.once("triweave.postRoll", (roll, { label }) => told.push([label, roll.total]));
    Hooks.once("triweave.postCast", (_message, { procedure }) => told.push([procedure]));
    Hooks.once("triweave.postDamage", ({ target, before, after }) =>
      told.push([target.token.name, before, after]),
    );
  });
  await gm.target("Bandit 1");
  const id = await castFromSheet(gm, CASTER.name, CASTER.attack, CASTER.faces);
  await step(gm, id, CASTER.lands);
  await expectOf(gm, "Toren", "vis.value").toBe(310);
  await expect(cardAt(gm, id)).toContainText("Module +2");
  await expect
    .poll(() => gm.evaluate(() => told))
    .toEqual([["Damage", 6], ["caster.attack"], ["Bandit 2", 11, 2]]);
  await expectOf(gm, "Bandit 1", "hp.value").toBe(11);
});

test("each pre hook can veto, for every tradition", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await player.target("Bandit 1");
  for (const tradition of TRADITIONS) {
    const { name, attack, lands } = tradition;
    const before = [await stored(player, name), await cardIds(player)];
    for (const hook of ["preCast", "preRoll"]) {
      await veto(player, hook);
      const outcome = await player.evaluate(
        (given) =>
          game.system.api.cast(actorNamed(given.name).items.getName(given.attack), { dialog: false }),
        { name, attack },
      );
      expect(outcome).toEqual({ refused: ["A module stopped this."] });
      expect([await stored(player, name), await cardIds(player)]).toEqual(before);
    }

    await veto(gm, "preDamage");
    const id = await attackBy(player, tradition);
    await step(gm, id, lands);
    await expectOf(gm, "Bandit 1", "hp.value").toBe(11);

    await veto(player, "preUndo");
    await press(cardAt(player, id), "Undo");
    await expect(notice(player, "A module stopped this.")).toBeVisible();
    await expectState(player, id, "done");
    await undo(player, id);
  }
});
