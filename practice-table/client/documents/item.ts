import type { DataSchema } from "../../common/data/container-fields.ts";
import type { Data } from "../../common/objects.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField, directoryFields, image, typeFields } from "./fields.ts";
import type { Folder } from "./simple.ts";

export class Item extends Document {
  declare readonly parent: Actor | null;
  declare img: string;
  declare type: string;
  declare system: NonNullable<Document["system"]>;
  declare folder: Folder | null;
  declare sort: number;
  declare effects: EmbeddedCollection<ActiveEffect>;

  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): DataSchema {
    return {
      ...directoryFields(),
      ...typeFields("Item"),
      img: Object.assign(image(), { initial: (source: Data) => this.getDefaultArtwork(source).img }),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data) {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }

  getRollData(): Data {
    return Object(this.system);
  }
}
