import { expect, test } from "vitest";
import { mergeLanguages } from "../../tools/steps/languages.ts";
import { scratch } from "./scratch.ts";

test("each language's files merge into one tree", () => {
  const languages = mergeLanguages(
    scratch({
      "lang/en/a.json": { T: { Cast: "Cast", Witch: { Name: "Witch" } } },
      "lang/en/b.json": { T: { "Witch.Link": "Link", constructor: "Builder" } },
      "lang/de/a.json": { T: { Cast: "Wirken" } },
    }),
  );
  expect(Object.fromEntries(languages)).toEqual({
    en: { T: { Cast: "Cast", Witch: { Name: "Witch", Link: "Link" }, constructor: "Builder" } },
    de: { T: { Cast: "Wirken" } },
  });
});

test.each([
  [{ T: { Cast: "Again" } }, "lang/en/b.json: T.Cast is defined twice: see lang/en/a.json"],
  [{ "T.Cast": "Again" }, "lang/en/b.json: T.Cast is defined twice: see lang/en/a.json"],
  [{ T: { Cast: { Hint: "Deeper" } } }, "T.Cast.Hint is defined twice: as text and as a group"],
  [{ T: "Shallower" }, "T is defined twice: as text and as a group"],
  [{ T: { Cost: 3 } }, "T.Cost must be text"],
  ['{"T": {"Cost": "One", "Cost": "Two"}}', "lang/en/b.json: duplicated mapping key"],
  ["{", "lang/en/b.json: "],
])("%j beside T.Cast fails", (second, message) => {
  const root = scratch({ "lang/en/a.json": { T: { Cast: "Cast" } }, "lang/en/b.json": second });
  expect(() => mergeLanguages(root)).toThrow(message);
});
