import { type Data, asData } from "../../common/objects.ts";
import type { DocumentCollection } from "../collections/documents.ts";
import { getDocumentClass } from "../config.ts";
import { game } from "../game.ts";
import { type DocumentApp, presenter } from "../presenter.ts";
import { fromUuid, worldCollection } from "../uuid.ts";
import { type WriteOptions, modifyDocuments } from "../writes/send.ts";
import { ClientDocument, type DocumentContext } from "./client-document.ts";
import type { User } from "./user.ts";

export type { DocumentContext };

/** The writing half of a document. `_pre*` runs on the client that asks, and `_on*` on every client. */
export class Document extends ClientDocument {
  declare readonly ["constructor"]: typeof Document;

  static get implementation(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  static createDialog(
    _data?: Data,
    _options?: WriteOptions,
    { types }: { types?: string[] } = {},
  ): Promise<void> {
    return presenter.createDialog(this.documentName, types);
  }

  static createDocuments(data: object[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return modifyDocuments({ ...options, action: "create", documentName: this.documentName, data });
  }

  static updateDocuments(updates: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return modifyDocuments({ ...options, action: "update", documentName: this.documentName, updates });
  }

  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return modifyDocuments({ ...options, action: "delete", documentName: this.documentName, ids });
  }

  static create<Created extends Document>(
    this: { prototype: Created },
    data: Data,
    options?: WriteOptions,
  ): Promise<Created | undefined>;
  static async create(data: Data, options?: WriteOptions): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static async fromDropData({ uuid, data }: Data): Promise<Document> {
    const document = data ? new this.implementation(asData(data)) : await fromUuid(String(uuid));
    if (document?.documentName !== this.documentName) throw new Error(`No ${this.documentName} was dropped.`);
    if (document.pack && !document._stats.compendiumSource) {
      document.updateSource({ "_stats.compendiumSource": document.uuid });
    }
    return document;
  }

  // The overload narrows the context that subclasses accept.
  constructor(data?: object, context?: DocumentContext) {
    super(data, context);
  }

  get collection(): DocumentCollection<Document> | undefined {
    if (this.parent && this.documentName !== "Actor")
      return this.parent.getEmbeddedCollection(this.documentName);
    return this.compendium ?? worldCollection(this.documentName);
  }

  get sheet(): DocumentApp | null {
    return presenter.sheetFor(this) ?? null;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  async update(changes: Data = {}, options: WriteOptions = {}): Promise<Document | undefined> {
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], this._within(options)))[0];
  }

  async delete(options: WriteOptions = {}): Promise<Document | undefined> {
    return (await this.constructor.deleteDocuments([this.id], this._within(options)))[0];
  }

  createEmbeddedDocuments(
    name: string,
    data: object[] = [],
    options: WriteOptions = {},
  ): Promise<Document[]> {
    return getDocumentClass(name).createDocuments(data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(
    name: string,
    updates: Data[] = [],
    options: WriteOptions = {},
  ): Promise<Document[]> {
    return getDocumentClass(name).updateDocuments(updates, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(name: string, ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return getDocumentClass(name).deleteDocuments(ids, { ...options, parent: this });
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return this._model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return this._model?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return this._model?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) this.sheet?.render({ force: true });
    this._model?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    this._model?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) app.close({ submit: false });
    this._model?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(...event: DescendantEvent): void {
    this._renderForDescendants("create", event);
  }

  _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    this._renderForDescendants("update", event);
  }

  _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    this._renderForDescendants("delete", event);
  }

  /** Prepares this document again, after a write to it or to something inside it. */
  _afterWrite(): void {
    this.reset();
  }

  private _renderForDescendants(
    action: string,
    [, collection, , renderData, options]: DescendantEvent,
  ): void {
    if (options.render !== false) this.render(false, { renderContext: `${action}${collection}`, renderData });
  }

  private _within(options: WriteOptions): WriteOptions {
    return { ...options, parent: this.parent, pack: this.pack };
  }
}

export type DescendantEvent = [
  parent: Document,
  collection: string,
  documents: Document[],
  data: unknown[],
  options: Data,
  userId: string,
];
