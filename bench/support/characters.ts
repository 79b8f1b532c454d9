import * as fc from "fast-check";
import { once, range } from "es-toolkit";
import { loadPacks } from "../../tools/packs/load.ts";
import { demoSeed, packUuid } from "./table.ts";

const packs = once(() => loadPacks());

const itemsIn = (pack: string, type: string) =>
  [...packs().get(pack).documents.values()].filter((item) => item.type === type);

const between = (min: number, max: number) => fc.integer({ min, max });

/** A pack's spell, at another level and with other modifiers, so that each has a price of its own. */
const spells = () =>
  fc
    .tuple(
      fc.constantFrom(...itemsIn("weaver-spells", "spell")),
      between(1, 8),
      fc.array(fc.constantFrom(...itemsIn("weaving", "modifier")), { maxLength: 3 }),
    )
    .map(([spell, levels, added]) => {
      const { base, modifiers } = spell.system;
      const more = added.map(({ name, system }) => ({ name, percent: system.percent, levels: 1 }));
      const system = { ...spell.system, base: { ...base, levels }, modifiers: [...modifiers, ...more] };
      return { ...spell, system };
    });

const weaves = () =>
  fc.tuple(fc.constantFrom(...itemsIn("witch-weaves", "weave")), between(5, 40)).map(([weave, tn]) => {
    const rolls = weave.system.rolls.map((roll) => ({ ...roll, difficulty: "stated", tn }));
    return { ...weave, system: { ...weave.system, rolls } };
  });

/** Attacks only, so that all are on the sheet's first tab. */
const techniques = () =>
  fc.constantFrom(...itemsIn("caster-arts", "technique").filter(({ system }) => system.kind === "attack"));

/** Each tradition's character, the type of their spells, and one that they can cast at a bandit. */
export const TRADITIONS = [
  { name: "Weaver", from: "weavers/ilsabet", type: "spell", spell: "Fireball", others: spells },
  { name: "Witch", from: "witches/sira", type: "weave", spell: "Ichor Blast", others: weaves },
  { name: "Caster", from: "casters/toren", type: "technique", spell: "Substance Spike", others: techniques },
];

/** A pack's character, with spells drawn at random until they have `count`. */
async function character({ name, from, type, others }, count: number) {
  const [pack, file] = from.split("/");
  const { items } = packs().get(pack).documents.get(file);
  const numRuns = count - items.filter((item) => item.type === type).length;
  const sample = await fc.sample(others(), { numRuns, seed: count, unbiased: true });
  const drawn = sample.map((item, index) => ({
    ...item,
    _id: String(index).padStart(16, "s"),
    name: `${item.name} ${index + 2}`,
    folder: null,
  }));
  return {
    uuid: packUuid(from),
    name: `${name} ${count}`,
    owners: ["Player 1"],
    data: { items: [...items, ...drawn] },
  };
}

/** The demo world, and a character of each tradition for each count of spells, named as in "Witch 30". */
export async function worldWith(...counts: number[]) {
  const seed = demoSeed();
  const added = await Promise.all(
    TRADITIONS.flatMap((tradition) => counts.map((count) => character(tradition, count))),
  );
  seed.actors.push(...added);
  seed.scene.tokens.push(...added.map(({ name }, index) => ({ actor: name, x: 500, y: 100 * index })));
  return seed;
}

/** A scene of `count` characters of 30 spells each, the traditions in turn, named as in "Witch 7". */
export async function crowdOf(count: number) {
  const models = await Promise.all(TRADITIONS.map((tradition) => character(tradition, 30)));
  const actors = range(count).map((index) => {
    const kind = index % models.length;
    return { ...models[kind], name: `${TRADITIONS[kind].name} ${index}` };
  });
  const tokens = actors.map(({ name }, index) => ({
    actor: name,
    x: 100 * (index % 10),
    y: 100 * Math.floor(index / 10),
  }));
  return { users: demoSeed().users.map(({ name, role }) => ({ name, role })), actors, scene: { tokens } };
}
