/** The world that the practice table opens on. */
import type { Seed, SeedToken } from "../../practice-table/server/index.ts";

/** Compiled documents by pack and file name. */
export type Packs = ReadonlyMap<string, { documents: ReadonlyMap<string, { _id: string; name: string }> }>;

const GAMEMASTER = 4;
const PIXELS_A_SQUARE = 100;
const PLAYERS = ["Player 1", "Player 2", "Player 3"];

interface Role {
  pack: string;
  file: string;
  owner?: string;
  /** The column and row of each of its tokens. */
  squares: [number, number][];
}

/** A player's first actor is their assigned character. */
const CAST: Role[] = [
  { pack: "weavers", file: "ilsabet", owner: "Player 1", squares: [[3, 2]] },
  { pack: "witches", file: "sira", owner: "Player 2", squares: [[3, 4]] },
  { pack: "casters", file: "toren", owner: "Player 1", squares: [[4, 3]] },
  { pack: "casters", file: "maelis", owner: "Player 2", squares: [[2, 3]] },
  { pack: "witches", file: "jessa", owner: "Player 3", squares: [[2, 5]] },
  {
    pack: "foes",
    file: "bandit",
    squares: [
      [6, 2],
      [6, 4],
      [7, 5],
    ],
  },
  { pack: "foes", file: "vis-renegade", squares: [[7, 3]] },
];

/** Leaves out any actor that `packs` lacks. */
export function demoWorld(packs: Packs): Seed {
  const cast = CAST.flatMap((role) => {
    const actor = packs.get(role.pack)?.documents.get(role.file);
    return actor
      ? [{ ...role, name: actor.name, uuid: `Compendium.triweave.${role.pack}.Actor.${actor._id}` }]
      : [];
  });
  const tokens = cast.flatMap(({ uuid, name, squares }) =>
    squares.map(([column, row], index): SeedToken => ({
      actor: uuid,
      x: column * PIXELS_A_SQUARE,
      y: row * PIXELS_A_SQUARE,
      ...(squares.length > 1 && { name: `${name} ${index + 1}`, linked: false }),
    })),
  );
  return {
    title: "Triweave",
    users: [
      { name: "Gamemaster", role: GAMEMASTER },
      { name: "Second GM", role: GAMEMASTER },
      ...PLAYERS.map((name) => ({ name, character: cast.find(({ owner }) => owner === name)?.uuid })),
    ],
    actors: cast.map(({ uuid, owner }) => ({ uuid, owners: owner ? [owner] : [] })),
    scene: { name: "The Crossroads", tokens },
  };
}
