import { DEFAULT_TOKEN, TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } from "../../common/constants.ts";
import type { DataSchema } from "../../common/data/container-fields.ts";
import * as fields from "../../common/data/fields.ts";
import { DataModel } from "../../common/data/model.ts";
import { applyDelta } from "../../common/delta.ts";
import { type Data, getProperty } from "../../common/objects.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import { construct } from "../config.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { presenter } from "../presenter.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField, baseFields, directoryFields, flag, image, number, text } from "./fields.ts";

function appearanceFields(): DataSchema {
  const display = () => number(TOKEN_DISPLAY_MODES.NONE, { choices: Object.values(TOKEN_DISPLAY_MODES) });
  const bar = (initial: () => string | null) =>
    new fields.SchemaField({ attribute: new fields.StringField({ nullable: true, blank: false, initial }) });
  return {
    name: text(),
    displayName: display(),
    displayBars: display(),
    actorLink: flag(),
    width: number(1),
    height: number(1),
    texture: new fields.SchemaField({ src: image(DEFAULT_TOKEN) }),
    disposition: number(TOKEN_DISPOSITIONS.HOSTILE, { choices: Object.values(TOKEN_DISPOSITIONS) }),
    bar1: bar(() => game.system.primaryTokenAttribute ?? null),
    bar2: bar(() => game.system.secondaryTokenAttribute ?? null),
    sight: new fields.SchemaField({ enabled: flag() }),
    flags: new fields.ObjectField(),
  };
}

export class PrototypeToken extends DataModel {
  declare name: string;
  declare actorLink: boolean;

  static override defineSchema(): DataSchema {
    return appearanceFields();
  }
}

const syntheticActors = new WeakMap<TokenDocument, Actor>();

export class TokenDocument extends Document {
  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare displayName: number;
  declare disposition: number;
  declare hidden: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare texture: { src: string };

  static override documentName = "Token";

  static override defineSchema(): DataSchema {
    return {
      ...baseFields(),
      ...appearanceFields(),
      actorId: new fields.DocumentIdField(),
      delta: new fields.ObjectField(),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(0),
      hidden: flag(),
    };
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  /** An unlinked token's actor is its base actor with the token's delta laid over it. */
  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    const actor =
      syntheticActors.get(this) ??
      construct<Actor>("Actor", applyDelta(base._source, this._source.delta), { parent: this, stored: true });
    syntheticActors.set(this, actor);
    return actor;
  }

  get object(): object | null {
    return presenter.tokenObject(this) ?? null;
  }

  get combatant(): Combatant | null {
    return game.combat?.combatants.find((combatant) => combatant.tokenId === this.id) ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  getCenterPoint(): { x: number; y: number; elevation: number } {
    const size = this.parent?.grid.size ?? 0;
    return {
      x: this.x + (this.width * size) / 2,
      y: this.y + (this.height * size) / 2,
      elevation: this.elevation,
    };
  }

  getBarAttribute(barName: string, { alternative }: { alternative?: string } = {}) {
    const attribute = alternative ?? getProperty(this, `${barName}.attribute`);
    if (typeof attribute !== "string" || !this.actor) return null;
    const data = getProperty(this.actor.system, attribute);
    const editable = (path: string) =>
      this.actor?.getFieldForProperty(`system.${path}`) instanceof fields.NumberField;
    if (typeof data === "number")
      return { type: "value", attribute, value: data, editable: editable(attribute) };
    const [value, max] = [getProperty(data, "value"), getProperty(data, "max")];
    if (value === undefined || max === undefined) return null;
    return {
      type: "bar",
      attribute,
      value: Number(value),
      max: Number(max),
      editable: editable(`${attribute}.value`),
    };
  }

  /** As in core, a token that has since been linked throws when asked for its own actor. */
  override getEmbeddedDocument(name: string, id: string): Document | undefined {
    if (this.actorLink) return super.getEmbeddedDocument(name, id);
    return name === "Actor" && this.actor?.isToken && this.actorId === id ? this.actor : undefined;
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    if ("delta" in changed || "actorId" in changed) this._refreshActor();
    super._onUpdate(changed, options, userId);
  }

  /** Builds the synthetic actor's source again. Its instance, and those of its items, stay. */
  _refreshActor({ render = true } = {}): void {
    const actor = syntheticActors.get(this);
    if (!actor || !this.baseActor) return;
    actor._adoptSource(applyDelta(this.baseActor._source, this._source.delta));
    actor.reset();
    if (render) actor.render();
  }
}

export class Scene extends Document {
  declare active: boolean;
  declare grid: { type: number; size: number; distance: number; units: string };
  declare tokens: EmbeddedCollection<TokenDocument>;

  static override documentName = "Scene";

  static override defineSchema(): DataSchema {
    return {
      ...directoryFields(),
      active: flag(),
      grid: new fields.SchemaField({
        type: number(1),
        size: number(100),
        distance: number(game.system.grid?.distance ?? 1),
        units: text(game.system.grid?.units),
      }),
      tokens: new EmbeddedCollectionField("Token"),
    };
  }

  async view(): Promise<void> {
    game.scenes._viewed = this.id;
    Hooks.callAll("canvasInit");
  }
}
