/** Real clients in real Chromium. The code in each `run` is a script in that seat's page, as a macro would be. */
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { type Page, chromium } from "@playwright/test";
import { build } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startTable } from "../../practice-table/server/index.ts";
import { launchOptions } from "../../tools/chromium.ts";
import { HERO_UUID, buildTinySystem, seed } from "./data-system/index.ts";

const { scratch, systemDir } = await buildTinySystem();
const clientDir = join(scratch, "client");
await build({ configFile: "practice-table/vite.config.ts", build: { outDir: clientDir } });
const table = await startTable({ systemDir, clientDir, seed });
const browser = await chromium.launch(launchOptions());
const errors: string[] = [];
const [gm, player] = [await browser.newPage(), await browser.newPage()];

async function sit(page: Page, seat: string) {
  await page.goto(`${table.url}?seat=${seat}`);
  await page.waitForFunction("globalThis.game?.ready");
}

const NAMES = `const ada = game.actors.getName("Ada"), thug = game.actors.getName("Thug");
  const [, left, right] = game.scenes.active.tokens, { modifyBatch } = foundry.documents;`;
const run = (page: Page, script: string) => page.evaluate(`(async () => { ${NAMES} ${script} })()`);
const read = (page: Page, expression: string) => run(page, `return ${expression};`);
const eventually = (page: Page, expression: string) => expect.poll(() => read(page, expression));

beforeAll(async () => {
  for (const page of [gm, player]) {
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  }
  await sit(gm, "Gamemaster");
  await sit(player, "Player 1");
});

afterAll(async () => {
  await browser.close();
  await table.close();
  await rm(scratch, { recursive: true });
});

test("a system loads through its manifest, and what is not implemented throws", async () => {
  expect(await read(player, `getComputedStyle(document.body).getPropertyValue("--tiny")`)).toBe("loaded");
  expect(await read(player, `game.i18n.format("TINY.Hello", ada)`)).toBe("Hello, Ada");
  expect(await read(player, `[game.dice3d, globalThis.mergeObject]`)).toEqual([undefined, undefined]);
  await expect(read(player, `foundry.utils.duplicate`)).rejects.toThrow("does not implement");
  await expect(read(player, `game.settings.get("core", "rollMode")`)).rejects.toThrow("not a registered");
  await read(player, `game.i18n.localize("TINY.Absent")`);
  await expect.poll(() => errors).toEqual(["Missing translation: TINY.Absent"]);
  errors.length = 0;
});

test("a player's write is migrated, cleaned and sanitised, and reaches the GM", async () => {
  const story = `<p onclick="x()">Once</p><script>x()</script>`;
  await run(player, `await ada.update({ system: { brawn: "3.2", life: { value: -5 }, story: '${story}' } })`);
  await eventually(gm, `({ ...ada.system })`).toMatchObject({
    lift: 30,
    life: { value: 0, max: 10 },
    story: "<p>Once</p>",
  });
  expect([await read(player, "seen"), await read(gm, "seen")]).toEqual([
    ["preUpdate", "onUpdate"],
    ["onUpdate"],
  ]);
  expect(await read(gm, `ada.items.contents[0].system.sawLift`)).toBeUndefined();
  expect(await read(gm, `["lift", "luck"].filter((key) => key in ada.toObject().system)`)).toEqual([]);
  await expect(run(player, `await thug.update({ name: "Mine" })`)).rejects.toThrow("lacks permission");
});

test("vetoed, unchanged and invalid updates resolve undefined, and a veto cancels a batch", async () => {
  for (const changes of [`{ name: "Vetoed" }`, `{ name: "Ada" }`, `{ "system.mood": "odd" }`]) {
    expect(await read(player, `(await ada.update(${changes}))?.id`)).toBeUndefined();
  }
  expect(errors.splice(0).join()).toContain("system.mood: odd is not a valid choice");
  const batch = `[{ action: "create", documentName: "ChatMessage", data: [{ content: "Paid" }] },
    { action: "update", documentName: "Actor", updates: [{ _id: ada.id, name: "Vetoed" }] }]`;
  expect(await read(player, `[await modifyBatch(${batch}), game.messages.size]`)).toEqual([[], 0]);
});

test("operators delete and replace on every client", async () => {
  await run(
    player,
    `await ada.update({ "system.debts": { inn: 1, smith: 2 } }); await ada.update({ "system.debts.inn": _del })`,
  );
  await eventually(gm, `ada.system.debts`).toEqual({ smith: 2 });
  await run(player, `await ada.update({ "system.debts": _replace({ guild: 3 }) })`);
  await eventually(gm, `ada.system.debts`).toEqual({ guild: 3 });
});

test("an unlinked token's actor keeps its own changes over its base's, and over a reload", async () => {
  await run(
    gm,
    `const actor = left.actor, [rope] = actor.items;
    await modifyBatch([
      { action: "update", documentName: "Actor", parent: actor.parent, updates: [{ _id: actor.id, "system.life.value": 4 }] },
      { action: "update", documentName: "Item", parent: actor, updates: [{ _id: rope.id, "system.uses": 1 }] },
    ]);
    await actor.toggleStatusEffect("dazed");
    await right.actor.items.contents[0].delete();
    await thug.update({ "system.might": 5 });`,
  );
  const state = `[left.actor, right.actor, thug].map(({ system, items, statuses }) =>
    [system.life.value, system.lift, items.map((item) => item.system.uses), [...statuses]])`;
  const expected = [
    [4, 50, [1], ["dazed"]],
    [10, 50, [], []],
    [10, 50, [3], []],
  ];
  expect(await read(gm, state)).toEqual(expected);
  await eventually(player, state).toEqual(expected);
  await sit(player, "Player 1");
  expect(await read(player, state)).toEqual(expected);
  expect(
    await read(gm, `left.actor.id === right.actor.id && fromUuidSync(left.actor.uuid) === left.actor`),
  ).toBe(true);
});

test("effects apply in phases, and stay suppressed once the clock has expired them", async () => {
  const changes = `[{ key: "system.might", type: "override", value: 4 }, { key: "system.luck", value: "2" },
    { key: "system.lift", type: "add", value: 1, phase: "final" }]`;
  const effect = `{ name: "Strong", duration: { value: 1, units: "minutes" }, system: { changes: ${changes} } }`;
  await run(player, `await ada.createEmbeddedDocuments("ActiveEffect", [${effect}])`);
  const state = `[ada.system.lift, ada.system.luck, ada.effects.map((effect) => effect.duration.expired)]`;
  await run(gm, `await game.time.advance(59)`);
  await eventually(player, `game.time.worldTime`).toBe(59);
  expect(await read(player, state)).toEqual([41, 2, [false]]);
  await run(gm, `await game.time.advance(1)`);
  await eventually(player, state).toEqual([30, 0, [true]]);
});

test("scripted dice explode, and a blind roll comes back as its class with its content hidden", async () => {
  await run(
    player,
    `practiceTable.faces.push(2, 6, 6, 1);
    await new TinyRoll("1d6 + 1d6x - @n", { n: 3 }, { mark: 1 }).toMessage({}, { messageMode: "blind" });`,
  );
  const state = `game.messages.map(({ rolls: [roll], visible, isContentVisible }) =>
    [roll instanceof TinyRoll, roll.total, roll.data, roll.options, visible, isContentVisible])`;
  expect(await read(player, state)).toEqual([[true, 12, {}, { mark: 1 }, true, false]]);
  await eventually(gm, state).toEqual([[true, 12, {}, { mark: 1 }, true, true]]);
});

test("turn events run on the active GM alone, rounds move the clock, and an effect ends on its turn", async () => {
  await run(player, `seen.length = 0`);
  await run(
    gm,
    `const combat = await Combat.create({ active: true });
    const tokens = game.scenes.active.tokens.contents.slice(0, 2);
    await combat.createEmbeddedDocuments("Combatant", tokens.map((t) => ({ tokenId: t.id, actorId: t.actorId, sceneId: t.parent.id })));
    practiceTable.faces.push(20, 1);
    await combat.rollAll();
    seen.length = 0;
    await combat.startCombat();
    await right.actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Slow", duration: { value: 1, units: "rounds" } }]);`,
  );
  await eventually(player, `game.combat?.combatant?.initiative`).toBe(23);
  await run(player, `await game.combat.nextTurn()`);
  await eventually(gm, `seen.length`).toBe(3);
  expect(await read(gm, `right.actor.effects.contents[0].active`)).toBe(true);
  await run(gm, `await game.combat.nextTurn()`);
  await eventually(player, `[game.time.worldTime, right.actor.effects.contents[0].active]`).toEqual([
    66,
    false,
  ]);
  expect(await read(gm, "seen")).toEqual([
    "start Ada 1",
    "end Ada 1",
    "start Left 1",
    "end Left 1",
    "start Ada 2",
  ]);
  expect(await read(player, "seen")).toEqual([]);
});

test("a query names its sender, and fails for a timeout or an absent user", async () => {
  const ask = (name: string) => read(player, `game.users.activeGM.query("${name}", {}, { timeout: 500 })`);
  expect(await ask("tiny.who")).toBe("Player 1");
  table.failNext({ kind: "anonymousQuery" });
  expect(await ask("tiny.who")).toBe("nobody");
  await expect(ask("tiny.never")).rejects.toThrow("timed out");
  await expect(read(player, `game.users.getName("Player 2").query("tiny.who", {})`)).rejects.toThrow(
    "not active",
  );
});

test("packs give index entries until awaited, and a world compendium syncs", async () => {
  expect(await read(player, `Object.keys(fromUuidSync("${HERO_UUID}"))`)).not.toContain("system");
  expect(await read(player, `(await fromUuid("${HERO_UUID}")).system.lift`)).toBe(20);
  const imported = `game.actors.importFromCompendium(game.packs.get("tiny.heroes"), "${HERO_UUID.split(".").at(-1)}")`;
  expect(await read(gm, `(await ${imported})._stats.compendiumSource`)).toBe(HERO_UUID);
  await run(
    gm,
    `const { CompendiumCollection } = foundry.documents.collections;
    const { collection: pack } = await CompendiumCollection.createCompendium({ label: "My Tools", type: "Item" });
    const saw = await Item.create({ name: "Saw", type: "tool" }, { pack });
    await saw.update({ name: "Axe", "system.uses": 7 });`,
  );
  const index = `(await game.packs.get("world.my-tools")?.getIndex({ fields: ["system.uses"] }))?.contents`;
  await eventually(player, index).toMatchObject([{ name: "Axe", system: { uses: 7 } }]);
});

test("a key is down only while it is held", async () => {
  const shift = () => read(player, `game.keyboard.downKeys.has("ShiftLeft")`);
  await player.keyboard.down("Shift");
  expect(await shift()).toBe(true);
  await player.keyboard.up("Shift");
  expect(await shift()).toBe(false);
});

test("when the GM leaves there is no active GM, and nothing has logged an error", async () => {
  await gm.close();
  await eventually(player, `game.users.activeGM?.name ?? null`).toBeNull();
  expect(errors).toEqual([]);
});
