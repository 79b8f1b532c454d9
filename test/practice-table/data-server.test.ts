import { once } from "node:events";
import { readdir, rm, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { Peer } from "../../practice-table/common/peer.ts";
import type { Action, Operation, Requests } from "../../practice-table/common/protocol.ts";
import { type Table, type TableOptions, startTable } from "../../practice-table/server/index.ts";
import { buildTinySystem, seed } from "./data-system/index.ts";

const { scratch, systemDir } = await buildTinySystem();
afterAll(() => rm(scratch, { recursive: true }));

const [GM, PLAYER, OTHER] = ["user000000000001", "user000000000003", "user000000000004"];
const [ADA, THUG] = ["actor00000000001", "actor00000000002"];

async function start(options: Partial<TableOptions> = {}) {
  const table = await startTable({ systemDir, seed, ...options });
  onTestFinished(() => table.close());
  return table;
}

async function sit({ url }: Table, userId: string) {
  const socket = new WebSocket(`${url}socket/${userId}`, { origin: new URL(url).origin });
  const ignore = () => {};
  const server = new Peer<Requests>((text) => socket.send(text), {
    written: ignore,
    presence: ignore,
    reset: ignore,
  });
  socket.on("message", (text: Buffer) => void server.receive(text.toString()));
  await once(socket, "open");
  return server;
}

function operation(action: Action, documentName: string, entry: Record<string, unknown>): Operation {
  return { action, documentName, parentUuid: null, pack: null, entries: [entry], options: {} };
}
const rename = (_id: string, name: string) => operation("update", "Actor", { _id, name });
const names = async (server: Peer<Requests>) =>
  (await server.call("join")).documents.Actor?.map(({ name }) => name);

test("another host name, or a page from another origin, is turned away", async () => {
  const { url } = await start();
  const [response] = await once(get(`${url}seats`, { headers: { host: "elsewhere.test" } }), "response");
  expect(response.resume().statusCode).toBe(403);
  const [error] = await once(
    new WebSocket(`${url}socket/${GM}`, { origin: "http://elsewhere.test" }),
    "error",
  );
  expect(error.message).toContain("401");
  expect((await fetch(`${url}systems/tiny/en.json`)).status).toBe(200);
});

test("several tables read one pack at once, and leave its files alone", async () => {
  const files = () => readdir(join(systemDir, "packs/heroes"));
  const before = await files();
  const [table] = await Promise.all([start(), start()]);
  const [hero] = await (await sit(table, PLAYER)).call("packDocuments", "tiny.heroes", null);
  expect(hero).toMatchObject({ name: "Hero", items: [{ name: "Rope" }] });
  expect(JSON.stringify(hero)).not.toContain("_key");
  expect(await files()).toEqual(before);
});

describe("a player", () => {
  test.for([
    ["change another's actor", rename(THUG, "Mine")],
    ["create an actor", operation("create", "Actor", { name: "New", type: "hero" })],
    ["hand out ownership", operation("update", "Actor", { _id: ADA, ownership: { default: 3 } })],
    ["write a GM-only field", operation("update", "Actor", { _id: ADA, system: { rank: 9 } })],
    ["promote themselves", operation("update", "User", { _id: PLAYER, role: 4 })],
  ] as const)("cannot %s, and the rest of the batch is not written", async ([, forbidden]) => {
    const player = await sit(await start(), PLAYER);
    await expect(player.call("write", [rename(ADA, "Changed"), forbidden])).rejects.toThrow(
      "lacks permission",
    );
    expect(await names(player)).toEqual(["Ada", "Thug"]);
  });

  test("posts only as themselves, and edits only their own messages", async () => {
    const table = await start();
    const [player, other] = [await sit(table, PLAYER), await sit(table, OTHER)];
    const _id = "message000000001";
    const { operations } = await player.call("write", [
      operation("create", "ChatMessage", { _id, author: GM }),
    ]);
    expect(operations[0]?.entries[0]).toMatchObject({ author: PLAYER, timestamp: expect.any(Number) });
    const edit = operation("update", "ChatMessage", { _id, content: "Edited" });
    await expect(other.call("write", [edit])).rejects.toThrow("lacks permission");
    expect((await player.call("write", [edit])).error).toBeUndefined();
  });

  test("cannot move the clock or reset the world", async () => {
    const player = await sit(await start(), PLAYER);
    await expect(player.call("setSetting", "core.time", 60, "world")).rejects.toThrow("lacks permission");
    await expect(player.call("reset")).rejects.toThrow("lacks permission");
  });
});

test("an undeclared subtype, a used id and a locked pack are refused even to a GM", async () => {
  const gm = await sit(await start(), GM);
  const create = (entry: Record<string, unknown>) => operation("create", "Actor", { type: "hero", ...entry });
  await expect(gm.call("write", [create({ type: "villain" })])).rejects.toThrow("not a valid type");
  await expect(gm.call("write", [create({ _id: ADA })])).rejects.toThrow("already used");
  await expect(gm.call("write", [{ ...create({}), pack: "tiny.heroes" }])).rejects.toThrow("locked");
});

test.for([
  [{ kind: "reject" }, ["Ada", "Thug"], true],
  [{ kind: "partial", applied: 1 }, ["One", "Thug"], true],
  [{ kind: "missing", operations: [0] as number[] }, ["Ada", "Two"], false],
  [{ kind: "reject", documentName: "Item" }, ["One", "Two"], false],
] as const)("the fault %o leaves %o, and the next write works", async ([fault, left, fails]) => {
  const table = await start();
  const gm = await sit(table, GM);
  const batch = [rename(ADA, "One"), rename(THUG, "Two")];
  table.failNext(fault);
  expect("error" in (await gm.call("write", batch))).toBe(fails);
  expect(await names(gm)).toEqual(left);
  await gm.call("write", batch);
  expect(await names(gm)).toEqual(["One", "Two"]);
});

test("the world survives a restart, and a reset brings back the seed", async () => {
  const worldDir = join(scratch, "world");
  const first = await startTable({ systemDir, seed, worldDir });
  await (await sit(first, GM)).call("write", [rename(ADA, "Kept")]);
  await first.close();
  const gm = await sit(await start({ worldDir }), GM);
  expect(await names(gm)).toEqual(["Kept", "Thug"]);
  await gm.call("reset");
  expect(await names(gm)).toEqual(["Ada", "Thug"]);
});

test("a damaged world or a wrong seed stops the start, naming the cause", async () => {
  await writeFile(join(scratch, "world.json"), "{");
  await expect(startTable({ systemDir, worldDir: scratch })).rejects.toThrow("world.json cannot be read");
  await expect(startTable({ systemDir, seed: { actors: [{ uuid: "Actor.x" }] } })).rejects.toThrow(
    "in no pack",
  );
});
