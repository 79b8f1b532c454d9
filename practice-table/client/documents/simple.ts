/** Documents that are little more than their fields. */
import type { DataSchema } from "../../common/data/container-fields.ts";
import * as fields from "../../common/data/fields.ts";
import type { Data } from "../../common/objects.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import { game } from "../game.ts";
import { presenter } from "../presenter.ts";
import { worldCollection } from "../uuid.ts";
import { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";
import {
  EmbeddedCollectionField,
  ForeignDocumentField,
  baseFields,
  directoryFields,
  flag,
  image,
  name,
  number,
  text,
  typeFields,
} from "./fields.ts";

const oneOf = (...choices: string[]) =>
  new fields.StringField({ required: true, choices, initial: choices[0] });

export class Folder extends Document {
  declare type: string;
  declare color: string | null;
  declare sort: number;
  declare folder: Folder | null;

  static override documentName = "Folder";

  static override defineSchema(): DataSchema {
    const { ownership: _ownership, ...shared } = directoryFields();
    const color = new fields.StringField({ required: true, nullable: true, blank: false });
    return { ...shared, type: name(), description: new fields.HTMLField(), sorting: oneOf("a", "m"), color };
  }

  get contents(): object[] {
    const inPack = this.compendium?.index.filter((entry) => entry.folder === this.id);
    return inPack ?? worldCollection(this.type)?.filter((entry) => entry._source.folder === this.id) ?? [];
  }

  getSubfolders(recursive = false): Folder[] {
    const children = (this.compendium?.folders ?? game.folders).filter(({ folder }) => folder === this);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}

export class JournalEntry extends Document {
  declare folder: Folder | null;
  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override documentName = "JournalEntry";

  static override defineSchema(): DataSchema {
    return { ...directoryFields(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}

export class JournalEntryPage extends Document {
  declare readonly parent: JournalEntry | null;
  declare type: string;
  declare sort: number;
  declare title: { show: boolean; level: number };
  declare text: { content: string; format: number };

  static override documentName = "JournalEntryPage";

  static override defineSchema(): DataSchema {
    return {
      ...baseFields(),
      ...typeFields("JournalEntryPage", "text"),
      name: name(),
      title: new fields.SchemaField({ show: flag(true), level: number(1) }),
      text: new fields.SchemaField({ content: new fields.HTMLField(), format: number(1) }),
      sort: number(0, { integer: true }),
      ownership: new fields.ObjectField({ initial: { default: -1 } }),
    };
  }
}

export class RollTable extends Document {
  declare img: string;
  declare folder: Folder | null;
  declare description: string;
  declare formula: string;
  declare results: EmbeddedCollection<TableResult>;

  static override documentName = "RollTable";

  static override defineSchema(): DataSchema {
    return {
      ...directoryFields(),
      img: image("icons/svg/d20-grey.svg"),
      description: new fields.HTMLField(),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
      results: new EmbeddedCollectionField("TableResult"),
    };
  }
}

export class TableResult extends Document {
  declare type: string;
  declare description: string;
  declare range: [number, number];
  declare drawn: boolean;

  static override documentName = "TableResult";

  static override defineSchema(): DataSchema {
    return {
      ...baseFields(),
      type: oneOf("text", "document"),
      name: text(),
      img: image(),
      description: new fields.HTMLField(),
      documentUuid: new fields.DocumentUUIDField(),
      weight: number(1),
      range: new fields.ArrayField(number(1, { integer: true }), { min: 2, max: 2 }),
      drawn: flag(),
    };
  }
}

const AsyncFunction = (async () => {}).constructor;

export class Macro extends Document {
  declare type: string;
  declare img: string;
  declare folder: Folder | null;
  declare command: string;

  static override documentName = "Macro";

  static override defineSchema(): DataSchema {
    return {
      ...directoryFields(),
      type: oneOf("chat", "script"),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      img: image("icons/svg/dice-target.svg"),
      scope: oneOf("global", "actors", "actor"),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get canExecute(): boolean {
    return this.visible && (this.type !== "script" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) return presenter.showError(`You may not run the macro ${this.name}.`);
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const token = presenter.controlledToken()?.object ?? null;
    const actor = ChatMessage.getSpeakerActor(speaker);
    const variables = { speaker, actor, token, character: game.user.character, scope, ...scope };
    const script = AsyncFunction(...Object.keys(variables), `{${this.command}\n}`);
    return script.apply(this, Object.values(variables));
  }
}
