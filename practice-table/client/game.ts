import { Collection } from "../common/collection.ts";
import { CORE_VERSION } from "../common/hierarchy.ts";
import type { Peer } from "../common/peer.ts";
import type { Manifest, Requests } from "../common/protocol.ts";
import { strict } from "../common/strict.ts";
import type { CompendiumCollection } from "./collections/compendium.ts";
import type { Combats, Scenes, Users, WorldCollection } from "./collections/world.ts";
import type * as documents from "./documents/index.ts";
import { Localization } from "./i18n.ts";
import type { KeyboardManager } from "./keyboard.ts";
import type { ClientSettings } from "./settings.ts";
import type { GameTime } from "./time.ts";

/** `boot.ts` fills this in. As in Foundry, the user and the collections are undefined during `init`. */
class Game {
  ready = false;
  _documentsReady = false;
  /** The line to the server, which Foundry's `game.socket` is not. */
  _server!: Peer<Requests>;
  readonly version = CORE_VERSION;
  readonly release = { generation: 14, build: 369, version: CORE_VERSION };
  readonly paused = false;
  readonly dice3d = undefined;
  readonly i18n = new Localization();
  readonly modules = new Collection<Manifest & { active: boolean }>();
  readonly packs = new Collection<CompendiumCollection>();
  system!: Manifest;
  world!: { id: string; title: string };
  documentTypes!: Record<string, string[]>;
  settings!: ClientSettings;
  time!: GameTime;
  keyboard!: KeyboardManager;
  userId!: string;
  user!: documents.User;
  users!: Users;
  folders!: WorldCollection<documents.Folder>;
  actors!: WorldCollection<documents.Actor>;
  items!: WorldCollection<documents.Item>;
  scenes!: Scenes;
  combats!: Combats;
  journal!: WorldCollection<documents.JournalEntry>;
  macros!: WorldCollection<documents.Macro>;
  tables!: WorldCollection<documents.RollTable>;
  messages!: WorldCollection<documents.ChatMessage>;

  get combat(): documents.Combat | null {
    return this.combats?.active ?? null;
  }

  /** Puts the world back as it was seeded, and reloads every seat. For a GM only. */
  resetWorld(): Promise<void> {
    return this._server.call("reset");
  }
}

export const game = strict("game", new Game());
