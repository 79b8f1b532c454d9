import { Collection } from "../../common/collection.ts";
import { DOCUMENT_OWNERSHIP_LEVELS, USER_ROLES } from "../../common/constants.ts";
import { type Data, flattenObject, getProperty, mergeObject, setProperty } from "../../common/objects.ts";
import { indexEntry } from "../../common/pack-index.ts";
import type { PackMetadata, PackSummary } from "../../common/protocol.ts";
import { documentConfig } from "../config.ts";
import type { Document, DocumentContext } from "../documents/document.ts";
import type { Folder } from "../documents/simple.ts";
import type { User } from "../documents/user.ts";
import { game } from "../game.ts";
import { timePack } from "../probe.ts";
import { DocumentCollection } from "./documents.ts";

export interface IndexEntry extends Data {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
  type?: string;
  sort?: number;
  folder?: string | null;
}

const LEVELS: Record<string, number> = DOCUMENT_OWNERSHIP_LEVELS;
const ROLES: Record<string, number> = USER_ROLES;

class PackCollection<Entry extends Document> extends DocumentCollection<Entry> {
  readonly collection: string;

  constructor(documentName: string, collection: string) {
    super(documentName);
    this.collection = collection;
  }

  protected override _context(): DocumentContext {
    return { pack: this.collection, stored: true };
  }
}

export class CompendiumCollection extends PackCollection<Document> {
  readonly metadata: PackMetadata;
  readonly index = new Collection<IndexEntry>();
  readonly folders: DocumentCollection<Folder>;
  readonly #indexed = new Set<string>();

  constructor({ metadata, index, folders }: PackSummary) {
    super(metadata.type, metadata.id);
    this.metadata = metadata;
    this.folders = new PackCollection("Folder", metadata.id);
    for (const folder of folders) this.folders._admit(folder);
    for (const entry of index) this._index(entry);
  }

  static async createCompendium({ label, type, name }: { label: string; type: string; name?: string }) {
    const slug =
      label
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join("-") ?? "";
    return game.packs.get(await game._server.call("createPack", { label, type, name: name ?? slug }));
  }

  get title(): string {
    return game.i18n.localize(this.metadata.label);
  }

  get locked(): boolean {
    return this.metadata.packageType !== "world";
  }

  get visible(): boolean {
    return this.getUserLevel() >= DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  getUserLevel(user: User = game.user): number {
    if (user.isGM) return DOCUMENT_OWNERSHIP_LEVELS.OWNER;
    const grants = Object.entries(this.metadata.ownership ?? { PLAYER: "OBSERVER" });
    return Math.max(
      0,
      ...grants.map(([role, level]) => (user.role >= Number(ROLES[role]) ? (LEVELS[level] ?? 0) : 0)),
    );
  }

  testUserPermission(user: User, level: string | number): boolean {
    return this.getUserLevel(user) >= Number(LEVELS[level] ?? level);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    const wanted = [...documentConfig(this.documentName).compendiumIndexFields, ...fields];
    if (wanted.every((field) => this.#indexed.has(field))) return this.index;
    const entries = await game._server.call("packIndex", this.collection, wanted);
    for (const field of wanted) this.#indexed.add(field);
    for (const entry of entries) this._index(entry);
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    if (!this.has(id)) await timePack(() => this.#fetch([id]));
    return this.get(id) ?? null;
  }

  /** A query matches by equality, or by membership for a key that ends in `__in`. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    await timePack(() => this.#fetch(Array.isArray(query._id__in) ? query._id__in : null));
    const matches = (source: Data) =>
      Object.entries(flattenObject(query)).every(([path, wanted]) => {
        const value = getProperty(source, path.replace(/__in$/, ""));
        return path.endsWith("__in") && Array.isArray(wanted) ? wanted.includes(value) : value === wanted;
      });
    return this.filter((document) => matches(document._source));
  }

  /** Brings the index up to date with a source, or with a change to one. */
  _index(source: Data): void {
    const _id = String(source._id);
    const entry = this.index.get(_id) ?? { _id, uuid: this.getUuid(_id), name: "" };
    mergeObject(entry, indexEntry(source, [...this.#indexed]));
    // As in core, a fetched document's entry has every indexed field, undefined where it has none.
    if (this.has(_id))
      for (const field of this.#indexed) setProperty(entry, field, getProperty(entry, field));
    this.index.set(_id, entry);
  }

  override _dismiss(id: string): void {
    super._dismiss(id);
    this.index.delete(id);
  }

  async #fetch(ids: string[] | null): Promise<void> {
    const sources = await game._server.call("packDocuments", this.collection, ids);
    for (const source of sources) {
      if (this.has(String(source._id))) continue;
      this._admit(source);
      this._index(source);
    }
  }
}
