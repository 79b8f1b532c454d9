import type { Scene } from "../../client/documents/index.ts";
import { game } from "../../client/game.ts";
import { Hooks } from "../../client/hooks.ts";
import { gridOf, type Grid } from "./grid.ts";
import { Token } from "./token.ts";

export class TokenLayer {
  readonly scene: Scene;
  readonly #tokens = new Map<string, Token>();

  constructor(scene: Scene) {
    this.scene = scene;
  }

  get grid(): Grid {
    return gridOf(this.scene.grid);
  }

  get placeables(): Token[] {
    return this.scene.tokens.contents.map((document) =>
      this.#tokens.getOrInsertComputed(document.id, () => new Token(document, this)),
    );
  }

  get controlled(): Token[] {
    return this.placeables.filter((token) => token.controlled);
  }

  get(id: string): Token | undefined {
    return this.placeables.find((token) => token.id === id);
  }

  setTargets(
    ids: Iterable<string>,
    { mode = "replace" }: { mode?: "replace" | "acquire" | "release" } = {},
  ): void {
    const named = new Set(ids);
    for (const token of this.placeables) {
      if (named.has(token.id)) token.setTarget(mode !== "release", { releaseOthers: false });
      else if (mode === "replace") token.setTarget(false, { releaseOthers: false });
    }
  }

  /** Lets go of every token that is deleted, hidden from this user, or left behind on a scene no longer shown. */
  prune(shown: boolean): void {
    for (const [id, token] of this.#tokens) {
      if (shown && token.visible && this.scene.tokens.get(id) === token.document) continue;
      token.release();
      token.setTarget(false, { releaseOthers: false });
      this.#tokens.delete(id);
    }
  }
}

let layer: TokenLayer | undefined;

/** With no scene there are no layers, as in a client that has the canvas turned off. */
export const canvas = {
  get ready(): boolean {
    return layer !== undefined;
  },
  get scene(): Scene | null {
    return layer?.scene ?? null;
  },
  get grid(): Grid | null {
    return layer?.grid ?? null;
  },
  get tokens(): TokenLayer | undefined {
    return layer;
  },
};

function followWorld(): void {
  const scene = game.scenes.current;
  layer?.prune(scene === layer.scene);
  if (scene === layer?.scene) return;
  layer = scene ? new TokenLayer(scene) : undefined;
  if (layer) Hooks.callAll("canvasReady", canvas);
}

export function drawCanvas(): void {
  for (const hook of [
    "canvasInit",
    "createScene",
    "updateScene",
    "deleteScene",
    "updateToken",
    "deleteToken",
  ]) {
    Hooks.on(hook, followWorld);
  }
  followWorld();
}
