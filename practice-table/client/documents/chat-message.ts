import { CHAT_MESSAGE_STYLES } from "../../common/constants.ts";
import type { DataSchema } from "../../common/data/container-fields.ts";
import * as fields from "../../common/data/fields.ts";
import { type Data, asList } from "../../common/objects.ts";
import { Roll } from "../dice/roll.ts";
import { game } from "../game.ts";
import { applyMode } from "../message-mode.ts";
import { presenter } from "../presenter.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { ForeignDocumentField, baseFields, flag, number, numberOrNull, text, typeFields } from "./fields.ts";
import type { Scene, TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene;
  actor?: Actor | null;
  token?: TokenDocument | { document: TokenDocument } | null;
  alias?: string;
}

export class ChatMessage extends Document {
  declare type: string;
  declare author: User | null;
  declare timestamp: number;
  declare style: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override documentName = "ChatMessage";
  static applyMode = applyMode;

  static override defineSchema(): DataSchema {
    const id = () => new fields.DocumentIdField();
    const validate = (json: unknown) => JSON.parse(String(json)).evaluated === true;
    return {
      ...baseFields(),
      ...typeFields("ChatMessage", "base"),
      style: number(CHAT_MESSAGE_STYLES.OTHER, { choices: Object.values(CHAT_MESSAGE_STYLES) }),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      timestamp: numberOrNull(),
      title: text(),
      flavor: new fields.HTMLField(),
      content: new fields.HTMLField(),
      speaker: new fields.SchemaField({
        scene: id(),
        actor: id(),
        token: id(),
        alias: new fields.StringField(),
      }),
      whisper: new fields.ArrayField(id()),
      blind: flag(),
      rolls: new fields.ArrayField(
        new fields.JSONField({ validate, validationError: "must be an evaluated Roll" }),
      ),
      sound: new fields.FilePathField({ categories: ["AUDIO"] }),
      emote: flag(),
    };
  }

  static getSpeaker({ scene, actor, token: given, alias }: SpeakerOptions = {}): Speaker {
    const chosen = given && "document" in given ? given.document : given;
    const own = actor?.token ?? actor?.getDependentTokens().find((token) => token.actorLink && token.object);
    const token = chosen ?? (actor ? own : presenter.controlledToken());
    const speaking = token?.actor ?? actor ?? game.user.character;
    return {
      scene: (token?.parent ?? scene ?? game.scenes.current)?.id ?? null,
      token: token?.id ?? null,
      actor: speaking?.id ?? null,
      alias: alias ?? token?.name ?? speaking?.name ?? game.user.name,
    };
  }

  static getSpeakerActor(speaker: Speaker | null): Actor | null {
    const token = game.scenes.get(speaker?.scene)?.tokens.get(speaker?.token);
    return token?.actor ?? game.actors.get(speaker?.actor) ?? null;
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whispered roll shows for everyone, with its content hidden. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  /** Only a roll can be blind. */
  get isContentVisible(): boolean {
    if (!this.isRoll) return this.visible;
    return this.whisper.length === 0 || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  applyMode(mode?: string): void {
    this.updateSource(applyMode({ whisper: this.whisper }, mode));
  }

  getRollData(): Data {
    return this.speakerActor?.getRollData() ?? {};
  }

  override prepareDerivedData(): void {
    this.rolls = asList(this.rolls).flatMap((data) => {
      try {
        return Roll.fromData(data);
      } catch (error) {
        console.error(`A roll of ${this.uuid} was dropped:`, error);
        return [];
      }
    });
  }

  renderHTML(): Promise<HTMLElement> {
    return presenter.messageElement(this);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if (options.messageMode === "ic" && !this.isRoll) options.chatBubble ??= true;
    if (typeof options.messageMode === "string") this.applyMode(options.messageMode);
    // Whether Foundry 14 gives an unaddressed roll the user's mode is not known, so this takes the stricter side.
    else if (this.isRoll && this.whisper.length === 0) this.applyMode();
    return super._preCreate(data, options, user);
  }
}
