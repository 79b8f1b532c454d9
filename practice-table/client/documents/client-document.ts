import { DOCUMENT_OWNERSHIP_LEVELS } from "../../common/constants.ts";
import type { DataField } from "../../common/data/field.ts";
import { DataModel, type ModelContext, TypeDataModel } from "../../common/data/model.ts";
import { embeddedField, embeddedIn, subtypesOf } from "../../common/hierarchy.ts";
import { type Data, deepClone, isPlainObject } from "../../common/objects.ts";
import { type Asker, ownershipLevel } from "../../common/permissions.ts";
import type { CompendiumCollection } from "../collections/compendium.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import { game } from "../game.ts";
import type { DocumentApp } from "../presenter.ts";
import type { Document } from "./document.ts";
import { modelFor } from "./fields.ts";
import type { User } from "./user.ts";

export interface DocumentContext extends ModelContext {
  parent?: Document | null;
  pack?: string | null;
  /** Built from what the server holds, and not from data that is yet to be written. */
  stored?: boolean;
}

const LEVELS: Record<string, number> = DOCUMENT_OWNERSHIP_LEVELS;
const askerFor = (user: User): Asker => ({
  user: user._source,
  actorSource: (id) => game.actors.get(id)?._source,
});

/** The reading half of a document: its identity, its preparation and who may see it. */
export class ClientDocument extends DataModel {
  declare readonly ["constructor"]: typeof ClientDocument;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, DocumentApp>;
  declare readonly _stored: boolean;
  declare _initializing: boolean;
  declare _id: string;
  declare name: string;
  declare flags: Data;
  declare _stats: Data;
  declare system: TypeDataModel | Data | undefined;

  static documentName = "Document";

  static get TYPES(): string[] {
    return subtypesOf(this.documentName, game.system) ?? [];
  }

  static get metadata() {
    return {
      name: this.documentName,
      label: `DOCUMENT.${this.documentName}`,
      embedded: embeddedIn(this.documentName),
    };
  }

  static override _migrate(data: Data, current?: Data): Data {
    const migrated = super._migrate(data);
    const Model = modelFor(this.documentName, migrated.type ?? current?.type);
    if (Model && isPlainObject(migrated.system)) migrated.system = Model._migrate(migrated.system);
    return migrated;
  }

  get id(): string {
    return this._id;
  }

  get documentName(): string {
    return this.constructor.documentName;
  }

  /** Typed for stored documents. As in Foundry 14, one with no id has null. */
  get uuid(): string {
    if (!this.id) return this._id;
    const scope = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [scope, this.documentName, this.id].filter(Boolean).join(".");
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get compendium(): CompendiumCollection | null {
    return game.packs.get(this.pack) ?? null;
  }

  get permission(): number {
    return this.getUserLevel(game.user);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  /** The system's model for this document's subtype, if it registered one. */
  get _model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  getUserLevel(user: User = game.user): number {
    return this.compendium?.getUserLevel(user) ?? ownershipLevel(askerFor(user), this);
  }

  testUserPermission(user: User, permission: string | number, { exact = false } = {}): boolean {
    const wanted = typeof permission === "number" ? permission : LEVELS[permission];
    if (wanted === undefined) throw new Error(`"${permission}" is not an ownership level.`);
    return exact ? this.getUserLevel(user) === wanted : this.getUserLevel(user) >= wanted;
  }

  getFieldForProperty(path: string): DataField | undefined {
    const inSystem = path.startsWith("system.");
    return inSystem ? this._model?.schema.getField(path.slice("system.".length)) : this.schema.getField(path);
  }

  getEmbeddedCollection(name: string): EmbeddedCollection<Document> {
    const isField = Object.values(embeddedIn(this.documentName)).includes(name);
    const field: string = isField ? name : embeddedField(this.documentName, name);
    return Reflect.get(Object(this), field);
  }

  getEmbeddedDocument(name: string, id: string, options?: { strict?: boolean }): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  prepareData(): void {
    this._model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const name in embeddedIn(this.documentName)) {
      for (const child of this.getEmbeddedCollection(name)) child._safePrepareData();
    }
  }

  prepareDerivedData(): void {}

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed data preparation for ${this.uuid}:`, error);
    }
  }

  /** Takes another source for the same document. Call `reset` afterwards. */
  _adoptSource(source: Data): void {
    this._source = this.constructor.cleanData(this.constructor._migrate(deepClone(source)));
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render({ force, ...context });
  }

  toDragData(): Data {
    return this.id
      ? { type: this.documentName, uuid: this.uuid }
      : { type: this.documentName, data: this.toObject() };
  }

  protected override _configure({ parent, pack, stored = false }: DocumentContext): void {
    Object.defineProperties(this, {
      pack: { value: parent?.pack ?? pack ?? null },
      apps: { value: {} },
      _stored: { value: stored },
      _initializing: { value: false, writable: true },
    });
  }

  /** A child that is rebuilt along with its parent is prepared by that parent, in its turn. */
  protected override _initialize(): void {
    this._initializing = true;
    super._initialize();
    this._initializing = false;
    if (game._documentsReady && !this.parent?._initializing) this._safePrepareData();
  }
}
