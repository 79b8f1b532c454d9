import { type Data, asData, deepClone, mergeObject } from "../../common/objects.ts";
import type { Combat } from "../documents/combat.ts";
import type { Document } from "../documents/document.ts";
import type { Folder } from "../documents/simple.ts";
import type { Scene } from "../documents/token.ts";
import type { User } from "../documents/user.ts";
import { game } from "../game.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { DocumentCollection } from "./documents.ts";

interface ImportOptions extends Data {
  keepId?: boolean;
  clearFolder?: boolean;
}

export class WorldCollection<Entry extends Document> extends DocumentCollection<Entry> {
  get folders(): Folder[] {
    return game.folders.filter((folder) => folder.type === this.documentName);
  }

  fromCompendium(
    document: Document | Data,
    { keepId = false, clearFolder = false }: ImportOptions = {},
  ): Data {
    const isDocument = document instanceof this.documentClass;
    const data = isDocument ? document.toObject() : deepClone(document);
    if (isDocument && document.pack)
      data._stats = { ...asData(data._stats), compendiumSource: document.uuid };
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    delete data.sort;
    if ("ownership" in data) data.ownership = { default: 0, [game.userId]: 3 };
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: ImportOptions = {},
  ) {
    if (pack.documentName !== this.documentName)
      throw new Error(`${pack.collection} holds no ${this.documentName}.`);
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`${pack.collection} has no document ${id}.`);
    const data = mergeObject(this.fromCompendium(document, { clearFolder: true, ...options }), changes);
    return this.documentClass.create(data, options);
  }
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** The highest role wins, then the lowest id. Users who are offline count, unless `test` leaves them out. */
  getDesignatedUser(test: (user: User) => boolean): User | null {
    return this.filter(test).toSorted((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  _viewed: string | undefined;

  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  /** The scene that this client is viewing, which need not be the one that the players are on. */
  get current(): Scene | undefined {
    return this.get(this._viewed) ?? this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter((combat) => !combat.scene || combat.scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.findLast((combat) => combat.active) ?? this.combats.at(-1);
  }

  get viewed(): Combat | null {
    return this.active ?? null;
  }
}
