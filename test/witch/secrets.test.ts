import { expect, test } from "vitest";
import { coven, FIVES } from "./coven.ts";

test("an effigy takes the name that its maker knows, even of a target whom she cannot name", async () => {
  const { table, sira, foe } = coven();
  table.mayName = (uuid) => uuid !== foe;
  table.nameOf = () => "Someone";
  table.faces = [...FIVES];
  await table.run("witch.make", { actor: sira, targets: [foe] });
  expect(table.actor(sira).items.at(-1)).toMatchObject({
    name: "Effigy of Someone",
    system: { target: foe, targetName: "Someone" },
  });
});

test.each([
  ["", "", false],
  ["Ashen Braid", "Red Hand", false],
  ["Ashen Braid", "ashen braid ", true],
])("a Seer of “%s” is told of the GM's witch of “%s” and her effigies: %s", (own, theirs, told) => {
  const { table, sira } = coven({ set: { coven: own, role: "seer" } });
  const rival = table.add({ type: "witch", name: "Rival", system: { coven: theirs } });
  table.give(rival, { type: "effigy", name: "Effigy of Sira" });
  expect(table.plan("witch.trueName", { actor: sira }).words.includes("Effigy of Sira")).toBe(told);
  expect(rival.replace(".", "-") in table.plan("witch.chorus", { actor: sira }).form.choices).toBe(told);
});

test("a witch cannot search a stranger for tokens with her own Ward-Web", async () => {
  const { table, sira, foe, cast } = coven();
  table.give(foe, "witch-craft/bone-tally", { keyedTo: "Sira" });
  await cast("Ward-Web", FIVES);
  const order = { actor: sira, source: table.actor(sira).effects[0].uuid, targets: [foe] };
  expect(table.plan("witch.trigger", order).words).not.toContain("Bone-Tally");
  expect(table.plan("witch.trigger", { ...order, as: "gm" }).words).toContain("Bone-Tally");
});
