import { readFileSync } from "node:fs";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { describe, expect, test } from "vitest";
import { writePack } from "../../src/cli/leveldb.ts";
import { listFiles } from "../../tools/files.ts";
import { picturesIn } from "../../tools/packs/guide.ts";
import { loadPacks } from "../../tools/packs/load.ts";
import { manifest } from "../../tools/steps/manifest.ts";
import { scratch } from "./scratch.ts";

const SWORD = { name: "Sword", type: "weapon", icon: "broadsword" };
const GUARD = { name: "Guard", type: "npc", icon: "cowled" };

const PACKS = {
  "packs/arms/_pack.yml": { label: "Arms", type: "Item", folder: "Casters", tint: "caster" },
  "packs/arms/edged-arms/long/_folder.yml": { name: "Long and Heavy" },
  "packs/arms/edged-arms/long/sword.yml": {
    ...SWORD,
    system: { damage: "2d6", toHit: 1, description: "A **keen** blade, for a @Link[folk/guard]{guard}." },
  },
  "packs/folk/_pack.yml": { label: "Folk", type: "Actor", ownership: { PLAYER: "NONE" } },
  "packs/folk/guard.yml": {
    ...GUARD,
    system: { hp: { max: 14 } },
    items: [
      { from: "arms/sword", name: "Old Sword", system: { toHit: -1 } },
      { from: "arms/sword" },
      { name: "Rope", type: "gear", icon: "rope-coil" },
      { name: "Rope", type: "gear", icon: "rope-coil" },
    ],
  },
  "packs/folk/seer.yml": { name: "Seer", type: "witch", icon: "witch-face", tint: "witch" },
  "packs/luck/_pack.yml": { label: "Luck", type: "RollTable" },
  "packs/luck/omens.yml": {
    name: "Omens",
    icon: "raven",
    formula: "1d6",
    results: [
      { range: [1, 5], name: "Calm", description: "*Nothing* stirs." },
      { range: 6, name: "Storm", flags: { triweave: { harm: "1d6" } } },
    ],
  },
  "packs/book/_pack.yml": { label: "Book", type: "JournalEntry" },
  "packs/book/book.yml": {
    name: "Book",
    pages: [{ doc: "one" }, { doc: "absent" }, { doc: "two" }, { name: "Last", text: "The end." }],
  },
  "docs/one.md":
    "# One\n\nSee [the `GM` & co](two.md#at-the-table), [the code](../src/main.ts) and [a site](https://example.com).",
  "docs/two.md": "# Two\n\n![A sheet](images/sheet.png)\n\n## At the table",
  "docs/images/sheet.png": "",
};

const load = (changes = {}) => loadPacks(scratch({ ...PACKS, ...changes }));
const find = (packs, reference) => packs.get(reference.split("/")[0]).documents.get(reference.split("/")[1]);

describe("compiling packs", () => {
  test("an item gets its defaults, HTML, links, icon and folders", () => {
    const packs = load();
    const [outer, inner] = packs.get("arms").folders;
    expect(outer).toMatchObject({ name: "Edged Arms", type: "Item", folder: null });
    expect(inner).toMatchObject({ name: "Long and Heavy", folder: outer._id });
    const guard = `Compendium.triweave.folk.Actor.${find(packs, "folk/guard")._id}`;
    expect(find(packs, "arms/sword")).toMatchObject({
      _id: expect.stringMatching(/^[A-Za-z0-9]{16}$/),
      _stats: { coreVersion: "14.369", systemId: "triweave" },
      img: "systems/triweave/icons/caster/broadsword.svg",
      folder: inner._id,
      system: {
        damage: "2d6",
        ranged: false,
        description: `<p>A <strong>keen</strong> blade, for a @UUID[${guard}]{guard}.</p>`,
      },
    });
  });

  test("an id follows the pack and file name, so released links keep working", () => {
    const moved = loadPacks(
      scratch({ "packs/arms/_pack.yml": PACKS["packs/arms/_pack.yml"], "packs/arms/sword.yml": SWORD }),
    );
    expect(find(moved, "arms/sword")._id).toBe("UIiOrQHEsqbADyxO");
    expect(find(load(), "arms/sword")._id).toBe("UIiOrQHEsqbADyxO");
  });

  test("an actor's items are copies with overrides, which leave the original alone", () => {
    const packs = load();
    const sword = find(packs, "arms/sword");
    const { items, system } = find(packs, "folk/guard");
    expect(system.hp).toEqual({ value: 10, max: 14 });
    expect(items[0]).toMatchObject({
      name: "Old Sword",
      img: sword.img,
      system: { ...sword.system, toHit: -1 },
      _stats: { compendiumSource: `Compendium.triweave.arms.Item.${sword._id}` },
    });
    expect(items[1].system).toEqual(sword.system);
    expect(items[2]._stats.compendiumSource).toBeNull();
    expect(new Set(items.map(({ _id }) => _id)).size).toBe(4);
  });

  test("a player character's token is linked, and an NPC's is not", () => {
    const packs = load();
    const token = { displayName: 30, bar1: { attribute: "hp" } };
    expect(find(packs, "folk/guard").prototypeToken).toMatchObject({ ...token, actorLink: false });
    expect(find(packs, "folk/seer").prototypeToken).toMatchObject({
      ...token,
      actorLink: true,
      texture: { src: "systems/triweave/icons/witch/witch-face.svg" },
    });
  });

  test("a table's results are weighted by their ranges", () => {
    expect(find(load(), "luck/omens").results).toMatchObject([
      { type: "text", range: [1, 5], weight: 5, description: "<p><em>Nothing</em> stirs.</p>" },
      { range: [6, 6], weight: 1, flags: { triweave: { harm: "1d6" } } },
    ]);
  });

  test("docs become journal pages whose links and pictures work in Foundry", () => {
    const { _id, pages } = find(load(), "book/book");
    expect(pages.map(({ name }) => name)).toEqual(["One", "Two", "Last"]);
    const two = `Compendium.triweave.book.JournalEntry.${_id}.JournalEntryPage.${pages[1]._id}`;
    expect(pages[0].text.content).toBe(
      `<p>See @UUID[${two}#at-the-table]{the GM &amp; co}, the code and <a href="https://example.com">a site</a>.</p>`,
    );
    expect(picturesIn(JSON.stringify(pages))).toEqual(["docs/images/sheet.png"]);
  });

  test("the manifest declares each type and pack", () => {
    const { documentTypes, packs, packFolders } = manifest(load());
    expect(documentTypes).toMatchObject({
      Actor: { npc: { htmlFields: ["notes"] } },
      Item: { weapon: { htmlFields: ["description"] } },
      ChatMessage: { card: {} },
    });
    expect(packs.map(({ path }) => path)).toEqual(["packs/arms", "packs/book", "packs/folk", "packs/luck"]);
    expect(packs[2]).toMatchObject({ type: "Actor", system: "triweave", ownership: { PLAYER: "NONE" } });
    expect(packFolders).toMatchObject([{ name: "Casters", packs: ["arms"] }]);
  });

  test.each(["arms", "folk", "luck", "book"])("Foundry's own tool reads %s back whole", async (name) => {
    const { meta, documents, folders } = load().get(name);
    const dir = scratch();
    await writePack(join(dir, "db"), { type: meta.type, documents: documents.values(), folders });
    await extractPack(join(dir, "db"), join(dir, "out"));
    const read = listFiles(dir, "out/*").map((path) =>
      JSON.parse(readFileSync(join(dir, path), "utf8"), (key, value) => (key === "_key" ? undefined : value)),
    );
    expect(new Set(read)).toEqual(new Set([...documents.values(), ...folders]));
  });
});

describe("the build names the file and the cause", () => {
  const item = "packs/arms/axe.yml";
  const actor = "packs/folk/thug.yml";
  const _id = "aaaaaaaaaaaaaaaa";

  test.each([
    [item, "name: [", "unexpected end"],
    [item, { ...SWORD, type: "wand" }, 'unknown type "wand"'],
    [item, { ...SWORD, system: { toHit: "high" } }, "system.toHit: Invalid type"],
    [item, { ...SWORD, system: { tohit: 1 } }, "unknown key system.tohit"],
    [item, { ...SWORD, image: "axe.png" }, "unknown key image"],
    [item, { ...SWORD, system: { damage: "a lot" } }, "cannot work as written"],
    [item, { ...SWORD, _id: "short" }, "_id: Must be 16 letters and digits"],
    [item, { ...SWORD, icon: "laser-spoon" }, 'missing icon: game-icons has no "laser-spoon"'],
    [item, { name: "Axe", type: "weapon" }, "icon: Invalid key"],
    [item, { ...SWORD, system: { description: "![](systems/triweave/icons/nil.svg)" } }, "missing icon"],
    [
      item,
      { ...SWORD, system: { description: "@Link[arms/bow]{bow}" } },
      'broken link: no document "arms/bow"',
    ],
    ["packs/arms/axe.yaml", SWORD, "a pack holds only .yml files"],
    ["packs/arms/spare/sword.yml", SWORD, "duplicate id: packs/arms/edged-arms/long/sword.yml"],
    ["packs/arms/a/b/c/d/axe.yml", SWORD, "folders nest 3 deep at most"],
    [actor, { ...GUARD, items: [{ from: "arms/bow" }] }, "items.0: broken link"],
    [
      actor,
      { ...GUARD, items: [{ from: "folk/guard" }] },
      'items.0: broken link: "folk/guard" is not an item',
    ],
    [
      actor,
      { ...GUARD, items: [{ from: "arms/sword", system: { edge: 1 } }] },
      "items.0: unknown key system.edge",
    ],
    [
      actor,
      {
        ...GUARD,
        items: [
          { ...SWORD, _id },
          { from: "arms/sword", _id },
        ],
      },
      "duplicate id",
    ],
    ["packs/luck/_pack.yml", { label: "Luck", type: "Dice" }, "type: Invalid type"],
  ])("%s holding %j", (path, contents, cause) => {
    expect(() => load({ [path]: contents })).toThrow(`${path}: ${cause}`);
  });

  test("two documents with one id", () => {
    expect(() => load({ [item]: { ...SWORD, _id }, [actor]: { ...GUARD, _id } })).toThrow(
      `${actor}: duplicate id: ${_id} belongs to both ${item} and ${actor}`,
    );
  });

  test("a guide page whose picture is missing", () => {
    expect(() => load({ "docs/two.md": "# Two\n\n![](gone.png)" })).toThrow(
      "packs/book/book.yml: broken link: docs/two.md shows docs/gone.png",
    );
  });

  test("every file at fault, in one run", () => {
    expect(() => load({ [item]: {}, [actor]: {} })).toThrow(/axe\.yml: [^]*thug\.yml: /);
  });
});
