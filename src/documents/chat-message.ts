import type { MessageMode } from "../../types/foundry-14.ts";
import { CardModel } from "../data/card-model.ts";

export class TriweaveMessage<
  Type extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<Type> {
  /** Core's, though no published declarations have it. Crucible calls it in dice/group-check.mjs. */
  declare static applyMode: (data: object, mode: MessageMode) => object;

  /** Settles when cards can be drawn. They are drawn within `renderChatMessageHTML`, where Dice So Nice expects them. */
  static drawable: Promise<unknown> = Promise.resolve();

  /** Core hides a blind message from its author only if it has rolls, and a card may have none to show. */
  override get isContentVisible(): boolean {
    const blinded = this.system instanceof CardModel && this.blind && !this.whisper.includes(game.user.id);
    return !blinded && super.isContentVisible;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    await TriweaveMessage.drawable;
    return super.renderHTML(options);
  }
}
