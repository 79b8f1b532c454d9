// Foundry 14 APIs that no published declarations have yet. Each names a shipping system that relies on it.
export type MessageMode = "public" | "gm" | "blind" | "self" | "ic";

export type BatchOperation = { documentName: string; parent?: foundry.abstract.Document.Any | null } & (
  | { action: "create"; data: object[]; keepId?: boolean }
  | { action: "update"; updates: object[] }
  | { action: "delete"; ids: string[] }
);

declare global {
  namespace foundry.documents {
    /** Crucible, documents/actor.mjs. A server error can leave results out. */
    function modifyBatch(
      operations: BatchOperation[],
    ): Promise<(foundry.abstract.Document.Any[] | undefined)[]>;
  }
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    /** Draw Steel and Crucible both read it. */
    "core.messageMode": MessageMode;
  }
}
