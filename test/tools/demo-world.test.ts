import { expect, test } from "vitest";
import { demoWorld } from "../../src/cli/demo-world.ts";

const pack = (file, name) => ({ documents: new Map([[file, { _id: file.padEnd(16, "0"), name }]]) });

test("the demo world seats the actors that the packs have, and leaves out the rest", () => {
  const { users, actors, scene } = demoWorld(
    new Map([
      ["casters", pack("toren", "Toren")],
      ["foes", pack("bandit", "Bandit")],
    ]),
  );
  const toren = "Compendium.triweave.casters.Actor.toren00000000000";
  expect(users.map(({ name, character }) => [name, character])).toEqual([
    ["Gamemaster", undefined],
    ["Second GM", undefined],
    ["Player 1", toren],
    ["Player 2", undefined],
    ["Player 3", undefined],
  ]);
  expect(actors).toMatchObject([{ uuid: toren, owners: ["Player 1"] }, { owners: [] }]);
  expect(scene.tokens).toMatchObject([
    { actor: toren },
    ...[1, 2, 3].map((number) => ({ name: `Bandit ${number}`, linked: false })),
  ]);
});
