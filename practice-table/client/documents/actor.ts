import { DEFAULT_TOKEN } from "../../common/constants.ts";
import type { DataSchema } from "../../common/data/container-fields.ts";
import { EmbeddedDataField } from "../../common/data/model.ts";
import { type Data, asData, expandObject, getProperty, mergeObject } from "../../common/objects.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import { CONFIG, getDocumentClass } from "../config.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { ActiveEffect } from "./active-effect.ts";
import { Document } from "./document.ts";
import { applyChange } from "./effect-changes.ts";
import { EmbeddedCollectionField, directoryFields, image, typeFields } from "./fields.ts";
import type { Item } from "./item.ts";
import type { Folder } from "./simple.ts";
import { PrototypeToken, TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Actor extends Document {
  declare img: string;
  declare type: string;
  declare system: NonNullable<Document["system"]>;
  declare folder: Folder | null;
  declare sort: number;
  declare ownership: Record<string, number>;
  declare prototypeToken: PrototypeToken;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare statuses: Set<string>;
  declare overrides: Data;

  static override documentName = "Actor";
  static DEFAULT_ICON = DEFAULT_TOKEN;

  static override defineSchema(): DataSchema {
    return {
      ...directoryFields(),
      ...typeFields("Actor"),
      img: Object.assign(image(), { initial: (source: Data) => this.getDefaultArtwork(source).img }),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data) {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get token(): TokenDocument | null {
    return this.parent instanceof TokenDocument ? this.parent : null;
  }

  get isToken(): boolean {
    return this.token !== null;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get inCombat(): boolean {
    return (game.combat?.getCombatantsByActor(this).length ?? 0) > 0;
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  override prepareData(): void {
    this.statuses = new Set();
    this.overrides = {};
    super.prepareData();
    this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects("initial");
  }

  applyActiveEffects(phase: string): void {
    if (typeof phase !== "string") throw new Error("Actor#applyActiveEffects needs a phase.");
    const effects = this.appliedEffects;
    if (phase === "initial")
      for (const effect of effects) for (const id of effect.statuses) this.statuses.add(id);
    const changes = effects
      .flatMap((effect) => effect.system.changes)
      .filter((change) => change.phase === phase);
    for (const change of changes.toSorted((a, b) => Number(a.priority) - Number(b.priority))) {
      if (change.key) mergeObject(this.overrides, expandObject(applyChange(this, change)));
    }
  }

  /** The live `system`, as in Foundry: an override that adds to it must copy it first. */
  getRollData(): Data {
    return Object(this.system);
  }

  getDependentTokens(): TokenDocument[] {
    if (this.token) return [this.token];
    return game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => token.actorId === this.id));
  }

  async getTokenDocument(data: Data = {}, context = {}): Promise<Document> {
    const source = mergeObject({ ...this.prototypeToken.toObject(), actorId: this.id }, data);
    return new (getDocumentClass("Token"))(source, context);
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    const path = isBar ? `system.${attribute}.value` : `system.${attribute}`;
    const next = isDelta ? Number(getProperty(this, path)) + value : value;
    const max = Number(getProperty(this, `system.${attribute}.max`));
    const updates = { [path]: isBar ? Math.min(Math.max(next, 0), max) : next };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ) {
    const effect = await ActiveEffect.fromStatusEffect(statusId);
    const staticId = CONFIG.statusEffects[statusId]?._id;
    const existing = this.effects.filter(({ id, statuses }) =>
      staticId ? id === staticId : statuses.size === 1 && statuses.has(statusId),
    );
    if (existing.length > 0) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        existing.map(({ id }) => id),
      );
      return false;
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return ActiveEffect.create(effect.toObject(), { parent: this, keepId: true });
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    const token = asData(data.prototypeToken);
    const texture = { src: getProperty(token, "texture.src") ?? this.img };
    this.updateSource({ prototypeToken: { name: token.name || this.name, texture } });
    return super._preCreate(data, options, user);
  }

  override _afterWrite(): void {
    if (!this.isToken) super._afterWrite();
    if (!this.pack)
      for (const token of this.getDependentTokens()) token._refreshActor({ render: !this.isToken });
  }
}
