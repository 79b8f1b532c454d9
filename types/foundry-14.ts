// Foundry 14 APIs that no published declarations have yet. Each names a shipping system that relies on it.
export type MessageMode = "public" | "gm" | "blind" | "self" | "ic";

export type BatchOperation = { documentName: string; parent?: foundry.abstract.Document.Any | null } & (
  | { action: "create"; data: object[]; keepId?: boolean; messageMode?: MessageMode }
  | { action: "update"; updates: object[]; diff?: boolean }
  | { action: "delete"; ids: string[] }
);

// `foundry.documents` is an alias of this module, whose path tsconfig.json gives.
declare module "fvtt-types/documents" {
  /** Crucible, documents/actor.mjs. A server error can leave results out. */
  export function modifyBatch(
    operations: BatchOperation[],
  ): Promise<(foundry.abstract.Document.Any[] | undefined)[]>;
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    /** Draw Steel and Crucible both read it. */
    "core.messageMode": MessageMode;
  }
}
