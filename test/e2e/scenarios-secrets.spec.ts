import {
  attackBy,
  cardAt,
  cardIds,
  CASTER,
  castFromSheet,
  effectsOf,
  ENTRIES,
  expect,
  expectState,
  setting,
  soloSeed,
  step,
  test,
  times,
  TRADITIONS,
  use,
  WEAVER,
  WITCH,
} from "./support/index.ts";

test.use({ tableOptions: { seed: soloSeed() } });

/** Whether the GM, the author and a bystander see a card in each mode. */
const SEEN = { public: [1, 1, 1], gm: [1, 1, 0], blind: [1, 0, 0], self: [0, 1, 0] };

test("Scenario 11: every message mode is honoured, and a blind roll leaks no verdict", async ({ table }) => {
  const seats = [await table.seat("Gamemaster"), await table.seat("Player 1"), await table.seat("Player 3")];
  const [gm, player] = seats;
  const ids = Object.keys(ENTRIES);
  for (const [turn, [mode, seen]] of Object.entries(SEEN).entries()) {
    await setting(player, "core", "messageMode", mode);
    // Over the four modes, each tradition takes each entry point.
    for (const [index, tradition] of TRADITIONS.entries()) {
      const id = await attackBy(player, { ...tradition, entry: ids[(turn + index) % ids.length] });
      for (const [place, seat] of seats.entries()) {
        await expect.poll(() => cardIds(seat)).toContain(id);
        await expect(cardAt(seat, id), `${tradition.name}, ${mode}, seat ${place}`).toHaveCount(seen[place]);
      }
    }
  }

  await setting(player, "core", "messageMode", "blind");
  for (const { name, kept, keeps } of [WEAVER, WITCH]) {
    const shown = async (id) => ({
      content: await player.locator(`.chat-log [data-message-id="${id}"] .message-content`).innerHTML(),
      rolls: await player.evaluate((card) => game.messages.get(card).rolls.length, id),
      effects: await effectsOf(player, name),
    });
    const failed = await shown(
      await use(player, name, kept, name === "Sira" ? [2, ...times(19, 1)] : times(15, 6)),
    );
    const id = await use(player, name, kept, keeps);
    expect(await shown(id)).toEqual(failed);
    expect(failed).toMatchObject({ content: "This was done in secret.", effects: [] });
    await step(gm, id, "Apply");
    await expect.poll(() => effectsOf(player, name)).toContain(kept);
  }
});

test("Scenario 12: odds, cards and tooltips keep a hidden name and defence", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await gm.evaluate(async () => {
    const { document, actor } = tokenNamed("Bandit 1");
    const overrides = { gurps: { evade: 77 }, d6: { mind: 77 * 3 } };
    await actor.update({ system: { overrides, visDefence: 77 } });
    await document.update({ name: "Masked Duke", displayName: CONST.TOKEN_DISPLAY_MODES.NONE });
  });
  await expect(() => player.target("Masked Duke")).toPass();
  /** Its words and its tooltips. */
  const readable = (locator) =>
    locator.evaluate((root) =>
      [
        root.textContent,
        ...[...root.querySelectorAll("*")].flatMap(({ dataset, ariaLabel, title }) => [
          dataset.tooltipText,
          dataset.tooltipHtml,
          ariaLabel,
          title,
        ]),
      ].join(" "),
    );
  const SECRET = /Duke|Bandit|(?<![\d.])77(?![\d.%])/;

  const casts = [
    ["Ilsabet", "Fireball", WEAVER.faces, "Dodge"],
    ["Sira", "Hex of Faltering", times(10, 5), "Resist"],
    ["Toren", "Substance Spike", CASTER.faces],
  ];
  for (const [name, item, faces, answer] of casts) {
    const id = await castFromSheet(player, name, item, faces, async (dialog) => {
      await expect(dialog).toContainText("these odds leave it out");
      expect(await readable(dialog)).not.toMatch(SECRET);
    });
    expect(await readable(cardAt(player, id))).not.toMatch(SECRET);
    await gm.faces(...times(77, 2));
    if (answer) await step(gm, id, answer);
    await expect(cardAt(gm, id)).toContainText(/Masked Duke.*77/s);
    await expectState(player, id, "done");
    await expect(cardAt(player, id)).toContainText("Someone");
    expect(await readable(cardAt(player, id))).not.toMatch(SECRET);
  }
});
