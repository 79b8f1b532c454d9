import { expect, test } from "vitest";
import { drawIcon, iconFile, PALETTES } from "../../tools/icons.ts";
import { iconsInCode } from "../../tools/steps/assets.ts";
import { scratch } from "./scratch.ts";

test("finds the icons that code and templates name", () => {
  const root = scratch({
    "src/a.ts":
      'const a = icon("fireball");\nconst b = icon(\n  "cauldron",\n  "witch",\n);\nlexicon("none");',
    "templates/a.hbs": '<img src="systems/triweave/icons/caster/broadsword.svg">',
  });
  expect(iconsInCode(root).map(iconFile)).toEqual([
    "icons/fireball.svg",
    "icons/witch/cauldron.svg",
    "icons/caster/broadsword.svg",
  ]);
});

test.each([
  ['icon("cauldron-of-soup")', /src\/a\.ts: missing icon: .*"cauldron-of-soup"\. It has .*cauldron/],
  ['icon("cauldron", "pink")', /src\/a\.ts: unknown tint "pink"/],
])("%s fails", (code, message) => {
  expect(() => iconsInCode(scratch({ "src/a.ts": code }))).toThrow(message);
});

test("an icon has a size of its own, and its tradition's tile", () => {
  const svg = drawIcon({ name: "cauldron", tint: "witch" });
  expect(svg).toMatch(/^<svg [^>]*width="512" height="512"/);
  expect(svg).toContain(PALETTES.witch.centre);
  expect(svg).toContain("<path");
});
