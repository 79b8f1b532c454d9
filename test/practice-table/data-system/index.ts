import { cp, mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import type { Seed } from "../../../practice-table/server/index.ts";

const HERO = "hero000000000001";
const ROPE = "rope000000000001";
export const HERO_UUID = `Compendium.tiny.heroes.Actor.${HERO}`;

export const seed: Seed = {
  actors: [
    { uuid: HERO_UUID, name: "Ada", owners: ["Player 1"] },
    { uuid: HERO_UUID, name: "Thug" },
  ],
  scene: {
    tokens: [
      { actor: "Ada", linked: true },
      { actor: "Thug", name: "Left" },
      { actor: "Thug", name: "Right" },
    ],
  },
};

/** Builds the tiny system, with a real LevelDB pack, into `system` under a new scratch folder. */
export async function buildTinySystem() {
  const scratch = await mkdtemp(join(tmpdir(), "tiny-system-"));
  const [systemDir, sources] = [join(scratch, "system"), join(scratch, "sources")];
  await cp(import.meta.dirname, systemDir, { recursive: true });
  await mkdir(sources);
  const rope = { _id: ROPE, _key: `!actors.items!${HERO}.${ROPE}`, name: "Rope", type: "tool" };
  const hero = {
    _id: HERO,
    _key: `!actors!${HERO}`,
    name: "Hero",
    type: "hero",
    system: { might: 2 },
    items: [rope],
  };
  await writeFile(join(sources, "hero.json"), JSON.stringify(hero));
  await compilePack(sources, join(systemDir, "packs/heroes"));
  return { scratch, systemDir };
}
