import type { ActorBase, ActorKind, ItemKind } from "./kinds.ts";
import type { Setting } from "./settings.ts";

/** What a tradition stores. Its actor's type is also the tradition's id. */
export interface Tradition {
  actor: ActorKind<ActorBase>;
  items: ItemKind[];
  settings: Setting[];
}
