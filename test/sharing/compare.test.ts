import { mergeWith } from "es-toolkit";
import { marked } from "marked";
import { expect, test } from "vitest";
import { compare, entryOf, gather, refresh, toCsv, toJson, toMarkdown } from "../../src/sharing/index.ts";
import { credited, grimoire, open, say, SHIPPED, spell, typeName } from "./support.ts";

const statuses = (rows) => rows.map(({ status }) => status);

/** As Foundry applies an update: objects merge, and lists are replaced. */
const updated = (item, update) =>
  mergeWith(structuredClone(item), update, (_, value) => (Array.isArray(value) ? value : undefined));

test("the preview tells new, changed, same and invalid apart", async () => {
  const { entries: existing } = await open(grimoire(spell("Bolt"), spell("Spark"), spell("Other")));
  const file = await open(
    grimoire(spell("Bolt"), spell("SPARK", { talent: 1 }), spell("Flare"), spell("Dud", { base: {} })),
  );
  const rows = compare(file, existing);
  expect(statuses(rows)).toEqual(["same", "changed", "new", "invalid"]);
  expect(rows[1]).toMatchObject({ existing: existing[1], fields: ["name", "talent"] });
  expect(say(rows[3].reasons[0])).toMatch(/base/i);
});

test("importing twice makes no duplicates, even of namesakes in another order", async () => {
  const file = await open(grimoire(...[1, 2, 3].map((talent) => spell("Bolt", { talent }))));
  expect(statuses(compare(file, file.entries.toReversed()))).toEqual(["same", "same", "same"]);
  const [one] = (await open(grimoire(spell("Bolt", { talent: 9 })))).entries;
  expect(statuses(compare(file, [one, file.entries[0]]))).toEqual(["same", "changed", "new"]);
});

test("a refresh keeps preparation, quirks, notes and a picture that the file lacks", async () => {
  const personal = {
    state: "temporary",
    slot: "abc",
    quirks: [{ kind: "skill", shown: true }],
    notes: "Mine",
  };
  const [original] = (await open(grimoire(spell("Bolt", { talent: 2 })))).entries;
  const copy = { ...original, img: "mine.png", system: { ...original.system, ...personal } };
  expect(statuses(compare({ entries: [original] }, [copy]))).toEqual(["same"]);

  const [revised] = (await open(grimoire(spell("Bolt", { base: { flat: 30 }, notes: "Theirs" })))).entries;
  const after = updated(copy, refresh(copy, revised));
  expect(after).toMatchObject({ img: "mine.png", system: { ...personal, talent: 0, base: { flat: 30 } } });
  expect(statuses(compare({ entries: [revised] }, [after]))).toEqual(["same"]);
});

test("every copy of a spell is updated, but not a namesake or a variant", async () => {
  const copies = [
    spell("Bolt", { state: "design", modifies: "Bolt" }),
    spell("Bolt"),
    spell("Bolt", { talent: 5 }),
    spell("Bolt", { state: "scroll" }),
  ];
  const rows = compare(await open(grimoire(spell("Bolt", { talent: 1 }))), copies);
  expect(rows.map(({ existing }) => copies.indexOf(existing))).toEqual([1, 3]);
});

test("a spreadsheet leaves alone the fields that it has no column for", async () => {
  const description = '<p style="color:red">Hot</p>';
  const modifiers = [{ name: "Wide", percent: 50, levels: 1 }];
  const system = {
    description,
    modifiers,
    base: { name: "Ray", perLevel: 5 },
    delivery: { range: 9, area: 2 },
  };
  const bolt = spell("Bolt", system);
  const [row] = compare(await open("name,aspects,base cost,range\nBolt,Energy,30,\n"), [bolt]);
  expect(row.entry.system.modifiers).toEqual(modifiers);
  expect(updated(bolt, refresh(bolt, row.entry)).system).toMatchObject({
    ...system,
    base: { name: "Ray", flat: 30, perLevel: 0 },
    delivery: { range: null, area: 2 },
  });
});

test("an exported spreadsheet clears what its spells no longer have", async () => {
  const [plain] = (await open(grimoire(spell("Bolt")))).entries;
  const old = { ...plain, system: { ...plain.system, talent: 2 } };
  expect(compare(await open(toCsv({ entries: [plain] })), [old])).toMatchObject([{ fields: ["talent"] }]);
});

test("a refresh keeps the formatting of a description that has not changed", async () => {
  const description = '<p style="color:red">Hot</p>';
  const revised = entryOf(spell("Bolt", { description, talent: 1 }));
  expect(refresh(spell("Bolt", { description }), revised).system).toEqual({ talent: 1 });
});

test("an export holds nothing personal, and says what it cannot hold", () => {
  const rope = { name: "Rope", type: "gear", system: {} };
  const { entries, skipped } = gather([spell("Bolt", { notes: "Secret", state: "scroll" }), rope]);
  expect(toJson(credited(entries))).not.toMatch(/Secret|scroll/);
  expect(skipped).toEqual([rope]);
  expect(entryOf(rope)).toBeUndefined();
});

test("an export brings the homebrew that it needs, and no more", async () => {
  const homebrew = [
    { name: "Dreamwork", type: "discipline", system: { profile: "shamanism", talent: 3 } },
    { name: "Sleep", type: "aspect", system: { discipline: "dreamwork" } },
    { name: "Waking", type: "aspect", system: { discipline: "Dreamwork" } },
    { name: "Tides", type: "mastery", system: { levels: [{ teaches: "Undertow" }] } },
    { name: "Undertow", type: "technique", system: { mastery: "Tides" } },
  ];
  const chosen = [
    spell("Lull", { aspects: [{ name: "Sleep" }, { name: "Energy" }] }),
    { name: "Surge", type: "technique", system: { mastery: "Tides" } },
  ];
  const { entries } = gather(chosen, homebrew);
  expect(entries.map(({ name }) => name)).toEqual([
    "Lull",
    "Surge",
    "Sleep",
    "Tides",
    "Dreamwork",
    "Undertow",
  ]);

  const typed = await open(grimoire(chosen[0], ...homebrew));
  expect(typed.entries[0].system).toMatchObject({ discipline: "dreamwork", profile: "shamanism" });
});

test("Markdown words every Item that the system ships", () => {
  const { entries } = gather(SHIPPED);
  const markdown = toMarkdown(
    { title: "All", author: "Ilsabet", licence: "CC0", entries },
    { say, typeName },
  );
  expect(markdown).toMatch(/^# All\n\nBy Ilsabet\n\nLicence: CC0\n\n## /);
  expect(markdown.match(/^### /gm)).toHaveLength(entries.length);
  expect(markdown).toMatch(/### Fireball\n\n.+\n\n- \*\*Price:\*\* \d+ points in full/);
  expect(markdown).not.toMatch(/undefined|\[object/);
});

test.each([
  ["<p>1. One</p><p>- Two</p><p>    Three</p>", "<p>1. One</p><p>- Two</p><p>Three</p>"],
  ["<p><strong>Hot: </strong>so <em>very</em> hot</p>", "<p><strong>Hot: </strong>so <em>very</em> hot</p>"],
  ["<ul><li><p>a_b</p></li></ul><p>*c*</p>", "<div><ul><li><p>a_b</p></li></ul><p>*c*</p></div>"],
  ['<p>See @UUID[Item.a]{Ray}</p><section class="secret"><p>Hush</p></section>', "<p>See Ray</p>"],
])("Markdown shows a player %s", async (description, shown) => {
  const markdown = toMarkdown(await open(grimoire(spell("Bolt", { description }))), { say, typeName });
  expect(marked(markdown).replaceAll("\n", "")).toContain(`</h3>${shown}<ul>`);
});
