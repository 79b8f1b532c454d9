import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { gather, toJson } from "../../src/sharing/index.ts";
import { grimoireSchema } from "../../src/sharing/json-schema.ts";
import { credited, grimoire, open, SHIPPED, spell } from "./support.ts";

const fits = new Ajv2020().compile(grimoireSchema());

test("the published schema accepts the example, and an export of every shipped Item", () => {
  for (const file of [
    readFileSync("examples/grimoire.json", "utf8"),
    toJson(credited(gather(SHIPPED).entries)),
  ]) {
    fits(JSON.parse(file));
    expect(fits.errors).toBeNull();
  }
});

test.each([
  { base: { flat: -1 } },
  { base: { flat: 1.5 } },
  { colour: "red" },
  { effects: [{ kind: "explode" }] },
])("the schema and the importer both refuse %j", async (system) => {
  const file = grimoire(spell("Bolt", system));
  expect(fits(file)).toBe(false);
  expect((await open(file)).invalid).toHaveLength(1);
});
