import { DOCUMENT_OWNERSHIP_LEVELS, TOKEN_DISPLAY_MODES, USER_ROLES } from "../common/constants.ts";
import { WORLD_COLLECTIONS, splitUuid } from "../common/hierarchy.ts";
import { type Data, asData, deepClone, mergeObject } from "../common/objects.ts";
import type { Pack } from "./packages.ts";
import type { WorldData } from "./storage.ts";

export interface SeedUser {
  name: string;
  /** One of `CONST.USER_ROLES`: 1, the default, is a player and 4 a Gamemaster. */
  role?: number;
  color?: string;
  /** The name or the pack UUID of a seeded actor. */
  character?: string;
}

export interface SeedActor {
  /** The actor to import from a pack. */
  uuid?: string;
  name?: string;
  /** Merged over the imported source, or the whole source when there is no `uuid`. */
  data?: Data;
  /** Names of users. */
  owners?: string[];
}

export interface SeedToken {
  /** The name or the pack UUID of a seeded actor. */
  actor: string;
  /** By default, as the actor's prototype token says. */
  linked?: boolean;
  x?: number;
  y?: number;
  name?: string;
  displayName?: number;
  disposition?: number;
  hidden?: boolean;
}

export interface Seed {
  title?: string;
  users?: SeedUser[];
  actors?: SeedActor[];
  scene?: { name?: string; tokens?: SeedToken[] };
  /** World settings, keyed `namespace.key`. */
  settings?: Data;
}

const USERS: SeedUser[] = [
  { name: "Gamemaster", role: USER_ROLES.GAMEMASTER },
  { name: "Second Gamemaster", role: USER_ROLES.GAMEMASTER },
  { name: "Player 1" },
  { name: "Player 2" },
  { name: "Player 3" },
];
const COLORS = ["#c9952b", "#8e6bd8", "#3f9f6b", "#d2683c", "#3f8fc9"];

/** Seeded ids are the same after every reset, and sort in the seed's order. */
const seedId = (kind: string, index: number): string =>
  kind + String(index + 1).padStart(16 - kind.length, "0");

function imported(uuid: string, packs: Pack[]): Data {
  const { pack, path } = splitUuid(uuid);
  const source = packs
    .find(({ metadata }) => metadata.id === pack)
    ?.documents.find(({ _id }) => _id === path[0]?.id);
  if (!source) throw new Error(`The seed imports ${uuid}, which is in no pack.`);
  return mergeObject(deepClone(source), { folder: null, "_stats.compendiumSource": uuid });
}

function tokenFor(actor: Data, { actor: _actor, linked, ...placement }: SeedToken, index: number): Data {
  const prototype = asData(actor.prototypeToken);
  return {
    displayName: TOKEN_DISPLAY_MODES.ALWAYS,
    ...deepClone(prototype),
    texture: { src: asData(prototype.texture).src ?? actor.img },
    name: actor.name,
    ...placement,
    _id: seedId("token", index),
    actorId: actor._id,
    actorLink: linked ?? prototype.actorLink ?? false,
    delta: {},
  };
}

export function seedWorld(seed: Seed, packs: Pack[]): WorldData {
  const { users = USERS, scene } = seed;
  const userId = (name: string): string => {
    const index = users.findIndex((user) => user.name === name);
    if (index < 0) throw new Error(`The seed names the owner ${name}, who is not one of its users.`);
    return seedId("user", index);
  };
  const actors = (seed.actors ?? []).map(({ uuid, name, data, owners = [] }, index) => {
    const ownership = Object.fromEntries(
      owners.map((owner) => [userId(owner), DOCUMENT_OWNERSHIP_LEVELS.OWNER]),
    );
    const source = mergeObject(uuid ? imported(uuid, packs) : {}, deepClone(data));
    return mergeObject(source, { _id: seedId("actor", index), name: name ?? source.name, ownership });
  });
  const actorNamed = (name: string): Data => {
    const actor = actors.find(
      (source) => source.name === name || asData(source._stats).compendiumSource === name,
    );
    if (!actor) throw new Error(`The seed names the actor ${name}, which is not one of its actors.`);
    return actor;
  };
  const tokens = scene?.tokens?.map((token, index) => tokenFor(actorNamed(token.actor), token, index)) ?? [];
  return {
    documents: {
      ...Object.fromEntries(Object.keys(WORLD_COLLECTIONS).map((name) => [name, []])),
      User: users.map(({ name, role = USER_ROLES.PLAYER, color, character }, index) => ({
        _id: seedId("user", index),
        name,
        role,
        color: color ?? COLORS[index % COLORS.length],
        character: character ? actorNamed(character)._id : null,
      })),
      Actor: actors,
      Scene: scene ? [{ _id: seedId("scene", 0), name: scene.name ?? "Scene", active: true, tokens }] : [],
    },
    settings: deepClone(seed.settings ?? {}),
    packs: [],
  };
}
