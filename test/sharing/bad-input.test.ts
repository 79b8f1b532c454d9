import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cleanHtml } from "../../src/sharing/html.ts";
import { LIMITS, toMarkdown } from "../../src/sharing/index.ts";
import { awkward, grimoire, open, say, SEEDED, spell, typeName } from "./support.ts";

const GOOD = JSON.stringify(grimoire(spell("Bolt")), null, 2);

test.each([
  ["empty", " \n", /^the file: It is empty/],
  ["cut short", GOOD.slice(0, 120), /^line 7: The file ends too soon/],
  ["mistyped", GOOD.replace('"Bolt",', '"Bolt"'), /^line 7: It is not valid JSON/],
  ["foreign", '{"name": "left-pad", "version": "1.0.0"}', /neither a Triweave grimoire nor a GCS file/],
  ["newer", { ...grimoire(), version: 2, runes: [] }, /^version: This grimoire is version 2/],
  ["misspelt", { ...grimoire(), license: "CC0" }, /^license: There is no such field/],
  ["a zip", Uint8Array.of(0x50, 0x4b, 3, 4, 0, 0, 0, 0, 1, 2), /not text/],
  ["too large", new Uint8Array(LIMITS.bytes + 1), /larger than 50 MB/],
  ["too deep", `${"[".repeat(65)}${"]".repeat(65)}`, /nested more than 64 deep/],
  ["too long", { ...grimoire(), entries: Array(LIMITS.entries + 1).fill({}) }, /more than 50000 entries/],
  ["too many rows", `name,type\n${"a,gear\n".repeat(LIMITS.entries + 1)}`, /more than 50000 entries/],
])("a file that is %s is refused whole", async (_, file, message) => {
  const { problems, entries, actors } = await open(file);
  expect(problems).toEqual([expect.stringMatching(message)]);
  expect([...entries, ...actors]).toEqual([]);
});

test.each([
  [
    grimoire(spell("Bolt", { description: "<b>".repeat(LIMITS.prose) })),
    /description: It is longer than 200000/,
  ],
  [
    grimoire(spell("Bolt", { effects: [{ amount: " ".repeat(LIMITS.text + 1) }] })),
    /effects: It is longer than 10000/,
  ],
  [`name,effects\nBolt,${"1".repeat(LIMITS.prose + 1)}\n`, /effects: It is longer than/],
  [grimoire(spell("Bolt", { description: "<b>".repeat(65) })), /description: It is nested more than 64/],
  [`name,effects${"\n".repeat(LIMITS.rows + 1)}`, /more than 1048576 rows/],
  [{ version: 5, traits: [{ name: "@a@".repeat(400) }] }, /^traits.0.name: It is longer than 1000/],
  [{ version: 5, traits: [{ modifiers: Array(201).fill({}) }] }, /^traits.0: It has more than 200 modifiers/],
])("what would take too long to check is refused: %#", async (file, message) => {
  expect((await open(file)).problems).toEqual([expect.stringMatching(message)]);
});

test("many tags that are not nested are read", async () => {
  const description = "<p>Hot<br /><b>wax</b></p>".repeat(100);
  const { entries } = await open(grimoire(spell("Bolt", { description })));
  expect(entries[0].system.description).toBe(description);
});

test("a grimoire cut anywhere is refused", async () => {
  for (let length = 1; length < GOOD.length; length++)
    expect((await open(GOOD.slice(0, length))).problems).toEqual([expect.stringMatching(/cut short/)]);
});

test("a bad entry is named, and its neighbours are still read", async () => {
  const { entries, invalid, problems } = await open(
    grimoire(spell("Bolt"), spell("Odd", { base: { flat: "ten" }, colour: 1 }), 5, {
      name: "Ilsabet",
      type: "weaver",
    }),
  );
  expect(entries.map(({ name }) => name)).toEqual(["Bolt"]);
  expect(invalid.map(({ name }) => name)).toEqual(["Odd", "", "Ilsabet"]);
  expect(problems.slice(0, 2)).toEqual([
    'entries.1 (Odd): base.flat: Expected number, but found "ten".',
    "entries.1 (Odd): colour: There is no such field.",
  ]);
});

test("any JSON in an entry is read or refused, in words", async () => {
  const key = fc.constantFrom("aspects", "base", "effects", "description", "constructor", "__proto__");
  await fc.assert(
    fc.property(key, fc.jsonValue(), async (field, value) => {
      const { entries, invalid } = await open(grimoire(spell("Bolt", { [field]: value })));
      expect(entries.length + invalid.length).toBe(1);
    }),
    SEEDED,
  );
});

test("progress is reported on long work, and only goes forward", async () => {
  const seen = [];
  const file = grimoire(...Array.from({ length: 1000 }, (_, index) => spell(`Bolt ${index}`)));
  await open(file, { onProgress: (done, total) => void seen.push(done / total) });
  expect(seen).toEqual([0.25, 0.5, 0.75, 1]);
});

describe("no file carries script", () => {
  test.each([
    ["<p>Hot</p><script>alert(1)</script>", "<p>Hot</p>"],
    ['<p onclick="alert(1)" style="position:fixed">Hot</p>', "<p>Hot</p>"],
    ['<a href="javascript:alert(1)">Hot</a>', "<a>Hot</a>"],
    ['<img src="a.png" onerror="alert(1)"><iframe src="a.html"></iframe>', '<img src="a.png" />'],
    [
      '<section class="secret revealed" id="secret-a1">A</section><section id="board">B</section>',
      '<section class="secret revealed" id="secret-a1">A</section><section>B</section>',
    ],
    ["</div><b>Hot", "<b>Hot</b>"],
    ['<section class="secret" data-action="delete">Hush</section>', '<section class="secret">Hush</section>'],
  ])("%s", async (description, clean) => {
    expect((await open(grimoire(spell("Bolt", { description })))).entries[0].system.description).toBe(clean);
  });

  test("cleaning twice is cleaning once", async () => {
    await fc.assert(
      fc.property(awkward, (html) => void expect(cleanHtml(cleanHtml(html))).toBe(cleanHtml(html))),
      SEEDED,
    );
  });

  test.each([
    "javascript:alert(1)//.png",
    "data:image/svg+xml,x.svg",
    'a" onerror="b.png',
    "//elsewhere/a.png",
    "a.html",
  ])("the picture %s gives way to the icon", async (img) => {
    const { entries, notes } = await open(grimoire({ ...spell("Bolt"), img }));
    expect(entries[0].img).toMatch(/^systems\/triweave\/icons/);
    expect(notes).toEqual([expect.stringMatching(/not the path or web address of a picture/)]);
  });

  test("Markdown keeps users' words as words", async () => {
    const words = "<script>a</script> [b](javascript:c)";
    const reading = await open({
      ...grimoire(spell(words, { description: "&lt;script&gt; [b](javascript:c)", steppingStones: [words] })),
      title: words,
    });
    expect(toMarkdown(reading, { say, typeName })).not.toMatch(/<script|(?<!\\)\[/);
  });
});
