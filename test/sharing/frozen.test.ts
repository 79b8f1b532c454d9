import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { open } from "./support.ts";

test("a grimoire from version 1 opens with every value that it holds", async () => {
  const bytes = readFileSync(new URL("../fixtures/v1/grimoire.json", import.meta.url));
  const { title, author, licence, entries } = JSON.parse(bytes.toString());
  const reading = await open(new Uint8Array(bytes), { known: [] });
  expect(entries.length).toBeGreaterThan(10);
  expect(reading).toMatchObject({ title, author, licence, entries, problems: [], invalid: [] });
});
