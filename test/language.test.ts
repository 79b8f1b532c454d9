import { globSync, readFileSync } from "node:fs";
import { flattenObject, uniq } from "es-toolkit";
import { expect, test } from "vitest";
import { Effect } from "../src/rules/effects/effect.ts";
import { PROCEDURES } from "../src/rules/procedures.ts";
import { ACTOR_KINDS, ITEM_KINDS, SETTINGS } from "../src/rules/registry.ts";
import { shapeOf } from "../src/rules/schema/index.ts";
import { mergeLanguages } from "../tools/steps/languages.ts";

const { TRIWEAVE, TYPES } = mergeLanguages(".").get("en");
const PHRASES = Object.keys(flattenObject(TRIWEAVE));
const CODE = globSync(["src/**/*.ts", "templates/**/*.hbs"])
  .map((file) => readFileSync(file, "utf8"))
  .join("\n")
  .replaceAll(/^\s*(\/\/|\/?\*).*$/gm, "")
  .replaceAll(/(?<=`[\w.]*\.(?:\$\{[^}]*\}[\w.]*)*)\$\{[^}]*\}/g, "${}");

const found = (pattern, text = CODE) => uniq([...text.matchAll(pattern)].map((match) => match[1]));

/** These take in a whole area, whose phrases are checked against the schemas and registries instead. */
const isSweeping = (key) => /^(field|hint|procedure|setting)\.\$\{/.test(key);

/** The phrases that a key stands for. In `prefix.${id}`, the hole stands for one word. */
function matching(key) {
  const parts = key.split(/\$\{[^}]*\}/).map((part) => RegExp.escape(part));
  const pattern = new RegExp(`^${parts.join(isSweeping(key) ? ".+" : "[^.]+")}$`);
  return PHRASES.filter((phrase) => pattern.test(phrase));
}

/** Every field of a shape, with its path as the labels have it: without list indices. */
function fieldsOf(shape, path = "") {
  if (shape.kind === "list") return fieldsOf(shape.item, path);
  // Effects are labelled once, wherever they are kept.
  const members = shape.kind === "group" && (!path || shape !== shapeOf(Effect)) ? shape.entries : {};
  return [
    ...(path ? [{ path, shape }] : []),
    ...Object.entries(members).flatMap(([key, member]) => fieldsOf(member, path ? `${path}.${key}` : key)),
  ];
}

const FIELDS = [...ACTOR_KINDS, ...ITEM_KINDS, { type: "effect", schema: Effect }].flatMap(
  ({ type, schema }) => fieldsOf(shapeOf(schema)).map((field) => ({ type, ...field })),
);

const labelsOf = ({ type, path }) =>
  [type, "common"].flatMap((owner) => [`field.${owner}.${path}`, `field.${owner}.${path}._label`]);

/** Keys that the code asks for outright, and so must exist. */
const ASKED = [
  ...found(/\bt\(([^,()]*(?:\([^()]*\)[^,()]*)*)/g).flatMap((argument) =>
    found(/(?:^|[?:])\s*["`]([a-z]\w*(?:\.[^"`]+)?)["`]/g, argument),
  ),
  ...found(/["'`]TRIWEAVE\.([a-z][^"'`]*)["'`]/g),
  ...PROCEDURES.map(({ id }) => `procedure.${id}`),
  ...SETTINGS.flatMap(({ id }) => [`setting.${id}.name`, `setting.${id}.hint`]),
  ...[...FIELDS.map(({ shape }) => shape), ...SETTINGS.map(({ schema }) => shapeOf(schema))].flatMap(
    ({ options = [], labels }) => options.map((option) => `${labels}.${option}`),
  ),
  ...found(/\.pick\(\s*"\w+",\s*(?:\[[^\]]*\]|[\w.]+),\s*"([\w.]+)"/g).map((labels) => `${labels}.\${id}`),
];

test("every phrase that the code asks for is in the language files", () => {
  expect(ASKED.filter((key) => !matching(key).length)).toEqual([]);
});

test("every type of actor and item has a name, and no other has", () => {
  const types = (kinds) => kinds.map(({ type }) => type).toSorted();
  expect(Object.keys(TYPES.Actor).toSorted()).toEqual(types(ACTOR_KINDS));
  expect(Object.keys(TYPES.Item).toSorted()).toEqual(types(ITEM_KINDS));
});

test("every field that a sheet can show has a label", () => {
  // These are never inputs, or their views name them after the defence that they hold.
  const exempt = /\.(format|activity|stuns|overrides|presets)\b|^npc\.(hp(\.value)?$|gurps|d6|d20)/;
  const unlabelled = FIELDS.filter(
    (field) =>
      !exempt.test(`${field.type}.${field.path}`) && !labelsOf(field).some((key) => PHRASES.includes(key)),
  );
  expect(unlabelled.map(({ type, path }) => `${type}.${path}`)).toEqual([]);
});

test("every phrase in the language files is used", () => {
  const mentioned = found(/["`]([a-z]\w*\.[\w.]*(?:\$\{[^}`]*\}[\w.]*)*)["`]/g);
  const used = new Set([
    ...[...ASKED, ...mentioned].filter((key) => !isSweeping(key)).flatMap(matching),
    ...FIELDS.flatMap(labelsOf),
    ...FIELDS.flatMap(({ type, path }) => [`hint.${type}.${path}`, `hint.common.${path}`]),
  ]);
  expect(PHRASES.filter((phrase) => !used.has(phrase))).toEqual([]);
});
