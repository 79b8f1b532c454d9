import { expect, test } from "vitest";
import { coven, FIVES } from "./coven.ts";

test.each([
  ["witch.make"],
  ["witch.bind", "Poppet"],
  ["witch.trueName", "Poppet"],
  ["witch.sunder", "Poppet"],
  ["witch.shakeOff", "Resist Stun"],
  ["witch.release", "Keeper’s Knot"],
  ["witch.forcePoint"],
  ["witch.recover"],
])("undoing %s restores the table", async (id, name) => {
  const { table, sira, foe, cast } = coven({ set: { role: "seer", "wounds.value": 1 } });
  table.give(sira, { type: "effigy", name: "Poppet", system: { target: foe, burnt: true } });
  table.give(sira, "witch-weaves/keepers-knot");
  table.give(sira, "witch-weaves/thunder-in-the-skull");
  await cast("Keeper’s Knot", FIVES);
  await table.answer(
    await table.answer(await cast("Thunder in the Skull", FIVES, { targets: [sira] }), "pass"),
    "pass",
  );
  const { effects, items } = table.actor(sira);
  const source = [...effects, ...items].find((doc) => doc.name === name)?.uuid;

  const before = table.snapshot();
  const card = await table.run(id, { actor: sira, source });
  expect(table.snapshot()).not.toEqual(before);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});
