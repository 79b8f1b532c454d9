import { readFileSync } from "node:fs";
import { expect, test } from "./support/index.ts";

const page = readFileSync("docs/macros.md", "utf8");
const examples = [...page.matchAll(/^### (.+)\n\n```js\n([^]*?)```/gm)];

const RESULTS = {
  "Look at the odds": "89% for 1 ER",
  "Cast, answer and undo": "undone",
  "Roll, then amend": "Success",
  "A dead-magic zone": "A module stopped this.",
  "A blessing for ten minutes": 3,
};

test("each example in the macro page runs as written", async ({ table }) => {
  expect(examples).toHaveLength(page.split("```js").length - 1);
  const gm = await table.seat("Gamemaster");
  const results = {};
  for (const [, name, command] of examples) {
    const run = async (data) => (await Macro.create({ ...data, type: "script" })).execute();
    results[name] = await gm.evaluate(run, { name, command });
  }
  expect(results).toEqual(RESULTS);
  expect(await gm.read("Toren", "system.vis.value")).toBe(350);
});

test("the macro page lists the API's calls and procedures", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const calls = [...page.matchAll(/^\| `(\w+)\(/gm)].map(([, name]) => name);
  expect(calls.toSorted()).toEqual((await gm.evaluate(() => Object.keys(game.system.api))).toSorted());

  const listed = [...page.matchAll(/^\| `(common|weaver|witch|caster)\.` +\|(.+)/gm)].flatMap(
    ([, prefix, names]) => [...names.matchAll(/`(\w+)`/g)].map(([, name]) => `${prefix}.${name}`),
  );
  expect(listed.toSorted()).toEqual((await gm.evaluate(() => game.system.api.procedures())).toSorted());
});

test("a mistyped choice or procedure is refused by name, and costs nothing", async ({ table }) => {
  const player = await table.seat("Player 1");
  const refusals = await player.evaluate(async () => {
    const { api } = game.system;
    const spike = actorNamed("Toren").items.getName("Substance Spike");
    const options = { targets: [actorNamed("Sira")], dialog: false };
    const outcomes = [
      await api.cast(spike, { ...options, choices: { viss: 40 } }),
      await api.cast(spike, { ...options, choices: { vis: "lots" } }),
      await api.run("caster.atack", options),
      await api.run("witch.chorus", { ...options, actor: actorNamed("Sira") }),
      await api.run("common.downtime", options),
      await api.cast(spike, { ...options, targets: ["Actor.AAAAAAAAAAAAAAAA"] }),
      await api.cast(spike, { ...options, mode: "secret" }),
    ];
    return outcomes.map(({ refused }) => refused?.join(" "));
  });
  expect(refusals).toEqual(
    [
      "“viss”",
      "“lots”",
      "“caster.atack”",
      "owner or the GM",
      "Only the GM",
      "Actor.AAAAAAAAAAAAAAAA",
      "“secret”",
    ].map((cause) => expect.stringContaining(cause)),
  );
  await expect(player.cards()).toHaveCount(0);
});
