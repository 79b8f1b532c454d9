import { Collection } from "../../common/collection.ts";
import { type Data, asList } from "../../common/objects.ts";
import { randomID } from "../../common/utils.ts";
import { construct, getDocumentClass } from "../config.ts";
import type { Document, DocumentContext } from "../documents/document.ts";

export class DocumentCollection<Entry extends Document> extends Collection<Entry> {
  readonly documentName: string;
  /** Stored documents that failed validation, which Foundry sets aside rather than deletes. */
  readonly invalidDocumentIds = new Set<string>();

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  /** Builds the document for a stored source, and holds it. */
  _admit(source: Data): Entry | undefined {
    const id = String(source._id);
    try {
      const document = construct<Entry>(this.documentName, source, this._context());
      this.set(id, document);
      return document;
    } catch (error) {
      if (this._rejectsInvalid()) throw error;
      this.invalidDocumentIds.add(id);
      console.error(`Failed to initialize ${this.documentName} [${id}]:`, error);
      return undefined;
    }
  }

  _dismiss(id: string): void {
    this.delete(id);
    this.invalidDocumentIds.delete(id);
  }

  toJSON(): Data[] {
    return this.map((document) => document.toObject());
  }

  protected _context(): DocumentContext {
    return { stored: true };
  }

  protected _rejectsInvalid(): boolean {
    return false;
  }
}

/** Each child's source is the very object in its parent's source, so a change to one is a change to both. */
export class EmbeddedCollection<Entry extends Document> extends DocumentCollection<Entry> {
  readonly model: Document;
  readonly name: string;

  constructor(documentName: string, model: Document, name: string) {
    super(documentName);
    this.model = model;
    this.name = name;
  }

  toObject(): Data[] {
    return this.toJSON();
  }

  /** Matches the parent's source, keeping the instances of the documents that are still there. */
  _sync(): this {
    const previous = new Map(this.entries());
    this.clear();
    this.model._source[this.name] = this.#sources.map((source) => {
      const id = typeof source._id === "string" ? source._id : randomID();
      source._id = id;
      const known = previous.get(id);
      if (!known) return this.invalidDocumentIds.has(id) ? source : (super._admit(source)?._source ?? source);
      this.set(id, known);
      if (known._source !== source) known._adoptSource(source);
      known.reset();
      return known._source;
    });
    return this;
  }

  override _admit(source: Data): Entry | undefined {
    const document = super._admit(source);
    this.model._source[this.name] = [...this.#sources, document?._source ?? source];
    return document;
  }

  override _dismiss(id: string): void {
    super._dismiss(id);
    this.model._source[this.name] = this.#sources.filter((source) => source._id !== id);
  }

  protected override _context(): DocumentContext {
    return { parent: this.model, stored: this.model._stored };
  }

  protected override _rejectsInvalid(): boolean {
    return !this.model._stored;
  }

  get #sources(): Data[] {
    return asList(this.model._source[this.name]);
  }
}
