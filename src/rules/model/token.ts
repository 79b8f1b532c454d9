import type { ActorKind } from "./kinds.ts";

// Foundry's constants, which the packs are built without.
const DISPLAY = { hover: 30, owner: 40 };
const DISPOSITION = { hostile: -1, friendly: 1 };

/** A new actor's prototype token. A character's is linked, friendly and can see. */
export function tokenDefaults({ type, bar }: Pick<ActorKind, "type" | "bar">) {
  const character = type !== "npc";
  return {
    actorLink: character,
    disposition: character ? DISPOSITION.friendly : DISPOSITION.hostile,
    sight: { enabled: character },
    displayName: DISPLAY.hover,
    displayBars: DISPLAY.owner,
    bar1: { attribute: "hp" },
    bar2: { attribute: bar ?? null },
  };
}
