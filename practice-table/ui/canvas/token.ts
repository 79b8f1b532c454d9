import type { TokenDocument } from "../../client/documents/index.ts";
import { game } from "../../client/game.ts";
import { Hooks } from "../../client/hooks.ts";
import type { TokenLayer } from "./canvas.ts";

/** A token as it stands on this client's canvas. Selection and targets belong to the client, not to the world. */
export class Token {
  readonly document: TokenDocument;
  readonly layer: TokenLayer;
  #controlled = false;

  constructor(document: TokenDocument, layer: TokenLayer) {
    this.document = document;
    this.layer = layer;
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor() {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get visible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }

  get center(): { x: number; y: number } {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }

  get controlled(): boolean {
    return this.#controlled;
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of this.layer.controlled) if (other !== this) other.release();
    if (this.isOwner) this.#setControlled(true);
    return this.#controlled;
  }

  release(): void {
    this.#setControlled(false);
  }

  #setControlled(controlled: boolean): void {
    if (controlled === this.#controlled) return;
    this.#controlled = controlled;
    Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers) {
      for (const other of this.layer.placeables)
        if (other !== this) other.setTarget(false, { releaseOthers: false });
    }
    if (targeted === this.isTargeted) return;
    if (targeted) game.user.targets.add(this);
    else game.user.targets.delete(this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }
}
