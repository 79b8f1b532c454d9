import type { MessageMode } from "../../types/foundry-14.ts";

export class TriweaveMessage<
  Type extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<Type> {
  /** Core's, though no published declarations have it. Crucible calls it in dice/group-check.mjs. */
  declare static applyMode: (data: object, mode: MessageMode) => object;

  /** Settles when cards can be drawn. They are drawn within `renderChatMessageHTML`, where Dice So Nice expects them. */
  static drawable: Promise<unknown> = Promise.resolve();

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    await TriweaveMessage.drawable;
    return super.renderHTML(options);
  }
}
