import { WORLD_COLLECTIONS, subtypesOf } from "../common/hierarchy.ts";
import type { Welcome } from "../common/protocol.ts";
import { CompendiumCollection } from "./collections/compendium.ts";
import { Combats, Scenes, Users, WorldCollection } from "./collections/world.ts";
import { CONFIG, documentConfig } from "./config.ts";
import { connect } from "./connection.ts";
import { registry } from "./documents/effect-registry.ts";
import { documentClasses } from "./documents/index.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { KeyboardManager } from "./keyboard.ts";
import { fetchTranslations, loadScripts, loadStyles } from "./packages.ts";
import { ClientSettings } from "./settings.ts";
import { GameTime } from "./time.ts";
import { worldCollection } from "./uuid.ts";

const DOCUMENT_NAMES = Object.values(documentClasses).map(({ documentName }) => documentName);

function describeGame({ userId, title, system, modules, settings }: Welcome): void {
  game.userId = userId;
  game.world = { id: "practice-table", title };
  game.system = system;
  for (const manifest of modules) game.modules.set(manifest.id, { ...manifest, active: true });
  game.documentTypes = Object.fromEntries(
    DOCUMENT_NAMES.map((name) => [name, subtypesOf(name, system) ?? []]),
  );
  game.settings = new ClientSettings(settings);
  const choices = Object.fromEntries(
    Object.entries(CONFIG.ChatMessage.modes).map(([mode, { label }]) => [mode, label]),
  );
  game.settings.register("core", "messageMode", { type: String, choices, default: "public" });
  game.time = new GameTime();
  game.keyboard = new KeyboardManager();
  Hooks.on("updateWorldTime", () => registry.refresh("updateWorldTime"));
}

function localizeModels(): void {
  for (const name of DOCUMENT_NAMES) {
    const { dataModels, typeLabels } = documentConfig(name);
    for (const type of Object.keys(game.system.documentTypes?.[name] ?? {}))
      typeLabels[type] ??= `TYPES.${name}.${type}`;
    for (const model of Object.values(dataModels)) game.i18n._localizeModel(model);
  }
}

/** Every document exists before any is prepared, so that preparation can follow references. */
function initializeDocuments({ documents, packs, activeUsers }: Welcome): void {
  for (const summary of packs) game.packs.set(summary.metadata.id, new CompendiumCollection(summary));
  const special: Record<string, new (name: string) => object> = {
    User: Users,
    Scene: Scenes,
    Combat: Combats,
  };
  for (const [name, member] of Object.entries(WORLD_COLLECTIONS)) {
    Reflect.set(game, member, new (special[name] ?? WorldCollection)(name));
    for (const source of documents[name] ?? []) worldCollection(name)?._admit(source);
  }
  for (const user of game.users) {
    user.active = activeUsers.includes(user.id);
    if (user.isSelf) game.user = user;
  }
  game._documentsReady = true;
  for (const name in WORLD_COLLECTIONS)
    for (const document of worldCollection(name) ?? []) document._safePrepareData();
}

/** Foundry's start-up, in its order. */
export async function boot(userId: string, mount: () => Promise<void>): Promise<void> {
  const { server, welcome, resume } = await connect(userId);
  game._server = server;
  describeGame(welcome);
  const [translations] = await Promise.all([fetchTranslations(), loadStyles(), loadScripts()]);
  Hooks.callAll("init");
  game.i18n.translations = translations;
  localizeModels();
  Hooks.callAll("i18nInit");
  initializeDocuments(welcome);
  Hooks.callAll("setup");
  await resume();
  await mount();
  game.ready = true;
  Hooks.callAll("ready");
}
