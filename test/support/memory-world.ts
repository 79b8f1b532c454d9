import * as v from "valibot";
import { setAt, valueAt } from "../../src/rules/paths.ts";
import { actorUuidOf, idOf } from "../../src/rules/model/documents.ts";
import { readEffect } from "../../src/rules/model/read-effect.ts";
import { ACTOR_KINDS, ITEM_KINDS, rollablesOf, subjectOf } from "../../src/rules/registry.ts";
import { loadPacks } from "../../tools/packs/load.ts";

let packs;
const allPacks = () => (packs ??= loadPacks());
const packDocuments = () => [...allPacks().values()].flatMap(({ documents }) => [...documents.values()]);

/** A copy of the compendium document at `pack/file`. */
export function fromPack(reference) {
  const [pack, file] = reference.split("/");
  const source = allPacks().get(pack)?.documents.get(file);
  if (!source) throw new Error(`No compendium document ${reference}`);
  return structuredClone(source);
}

export const packFiles = (pack) => [...allPacks().get(pack).documents.keys()];

/** Validates and fills in defaults. */
export function cleaned(source) {
  const kind = [...ACTOR_KINDS, ...ITEM_KINDS].find(({ type }) => type === source.type);
  return { img: kind.icon, name: source.type, ...source, system: v.parse(kind.schema, source.system ?? {}) };
}

/** Actors held as stored data, read through the rules' own World interface. */
export class MemoryWorld {
  actors = new Map();
  owners = new Map();
  /** Those who are left off the tracker. */
  bystanders = new Set();
  settings = {};
  clock = { now: 0, combat: null };
  viewer = "gm";
  #ids = 0;

  nextId = () => String(++this.#ids).padStart(16, "0");

  /** Adds an actor from `pack/file` or from data, and gives its UUID. */
  add(from, { owner = "gm", set = {}, items = [] } = {}) {
    const source = cleaned(typeof from === "string" ? fromPack(from) : from);
    for (const [path, value] of Object.entries(set)) setAt(source.system, path, structuredClone(value));
    const uuid = `Actor.${this.nextId()}`;
    this.actors.set(uuid, { ...source, items: [], effects: source.effects ?? [] });
    this.owners.set(uuid, owner);
    for (const item of [...(source.items ?? []), ...items]) this.give(uuid, item);
    return uuid;
  }

  /** Gives an actor an item from `pack/file` or from data, and gives its UUID. */
  give(actor, from, system = {}) {
    const item = typeof from === "string" ? fromPack(from) : from;
    const source = cleaned({ ...item, _id: this.nextId(), system: { ...item.system, ...system } });
    this.actors.get(actor).items.push(source);
    return `${actor}.Item.${source._id}`;
  }

  /** The UUID of the actor's item or effect of this name. */
  find(actor, name) {
    const { items, effects } = this.actor(actor);
    return [...items, ...effects].find((doc) => doc.name === name)?.uuid;
  }

  collection = (uuid) => this.actors.get(actorUuidOf(uuid))?.[uuid.includes(".Item.") ? "items" : "effects"];

  source(uuid) {
    return uuid === actorUuidOf(uuid)
      ? this.actors.get(uuid)
      : this.collection(uuid)?.find(({ _id }) => _id === idOf(uuid));
  }

  /** A stored value under `system`. */
  get = (uuid, path) => valueAt(this.source(uuid).system, path);
  set = (uuid, path, value) => setAt(this.source(uuid).system, path, value);

  #inForce({ duration, start, disabled }) {
    if (disabled || duration?.value == null) return !disabled;
    const { now, combat } = this.clock;
    if (duration.units === "seconds") return now < start.time + duration.value;
    return combat
      ? combat.round < start.round + duration.value + (duration.expiry === "roundEnd" ? 1 : 0)
      : now === start.time;
  }

  actor(uuid) {
    const source = this.actors.get(uuid);
    if (!source) return undefined;
    const effects = source.effects.filter((effect) => this.#inForce(effect));
    const prepared = { system: structuredClone(source.system) };
    for (const { key, value } of effects.flatMap(({ system }) => system?.changes ?? []))
      setAt(prepared, key, valueAt(prepared, key) + Number(value));
    const doc = ({ type, name, img, system }, id) => ({ uuid: id, type, name, img, system });
    return {
      ...doc({ ...source, ...prepared }, uuid),
      items: source.items.map((item) => doc(item, `${uuid}.Item.${item._id}`)),
      effects: effects.map((effect) => readEffect(`${uuid}.ActiveEffect.${effect._id}`, effect)),
    };
  }

  subject = (uuid) => (this.actors.has(uuid) ? subjectOf(this.actor(uuid)) : undefined);
  rollables = (uuid) => rollablesOf(this.actor(uuid));
  present = () => [...this.actors.keys()].map((uuid) => this.actor(uuid));
  hasTurn = (uuid) => this.clock.combat !== null && !this.bystanders.has(uuid);
  party = () => this.present().filter(({ uuid }) => this.owners.get(uuid) !== "gm");
  mayKnow = (uuid) => this.viewer === "gm" || this.owners.get(uuid) === this.viewer;
  mayName = (_uuid) => true;
  nameOf = (uuid) => this.actors.get(uuid).name;
  setting = ({ id, schema }) => v.parse(schema, this.settings[id]);

  table(setting) {
    const table = packDocuments().find(({ _id }) => _id === idOf(this.setting(setting)));
    return (table?.results ?? []).map(({ range, name, description, flags }) => ({
      range,
      name,
      description: description.replaceAll(/<[^>]*>/g, "").trim(),
      flags: flags?.triweave ?? {},
    }));
  }

  catalogue = (kind) =>
    packDocuments()
      .filter((source) => kind.is(source))
      .map(({ _id, type, name, img, system }) => ({
        uuid: `Compendium.Item.${_id}`,
        type,
        name,
        img,
        system,
      }));
}
