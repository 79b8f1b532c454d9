import type { ChatMessage } from "./documents/chat-message.ts";
import type { Document } from "./documents/document.ts";
import type { TokenDocument } from "./documents/token.ts";

/** A window that shows a document, and so is drawn again when it changes. */
export interface DocumentApp {
  render(options?: { force?: boolean }): unknown;
  close(options?: object): unknown;
}

/** What documents need from the interface. `main.ts` supplies it, so that they never import it. */
class Presenter {
  sheetFor!: (document: Document) => DocumentApp | null | undefined;
  messageElement!: (message: ChatMessage) => Promise<HTMLElement>;
  tokenObject!: (token: TokenDocument) => object | null | undefined;
  controlledToken!: () => TokenDocument | undefined;
  createDialog!: (documentName: string, types?: string[]) => Promise<void>;
  showError!: (message: string) => void;
}

export const presenter = new Presenter();
