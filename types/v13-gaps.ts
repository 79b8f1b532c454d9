// What the published declarations lack and the Foundry 14 declarations have.
declare module "../node_modules/fvtt-types/src/foundry/client/applications/sidebar/tabs/chat.mjs" {
  export default interface ChatLog {
    updateMessage(message: ChatMessage.Implementation): Promise<void>;
  }
}

export {};
