import * as constants from "../common/constants.ts";
import type { TypeDataModel } from "../common/data/model.ts";
import type { Data } from "../common/objects.ts";
import { strict, unimplemented } from "../common/strict.ts";
import type { Roll } from "./dice/roll.ts";
import type { Document, DocumentContext } from "./documents/document.ts";

export const CONST = strict("CONST", { ...constants });

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: Data) => Promise<HTMLElement | null> | HTMLElement | null;
  onRender?: (element: HTMLElement) => void;
  replaceParent?: boolean;
}

class DocumentConfig {
  /** Set by `documents/index.ts`, then by the system. */
  documentClass!: typeof Document;
  dataModels: Record<string, typeof TypeDataModel> = {};
  typeLabels: Record<string, string> = {};
  compendiumIndexFields: string[] = [];
}

const documentConfigs = new Map<string, DocumentConfig>();

function configFor<Extra extends object>(name: string, extra: Extra): DocumentConfig & Extra {
  const config = strict(`CONFIG.${name}`, Object.assign(new DocumentConfig(), extra));
  documentConfigs.set(name, config);
  return config;
}

export function documentConfig(documentName: string): DocumentConfig {
  const config = documentConfigs.get(documentName);
  if (!config) throw unimplemented(`the ${documentName} document`);
  return config;
}

export const getDocumentClass = (documentName: string): typeof Document =>
  documentConfig(documentName).documentClass;

/** Builds a document of the class that the system configured, which extends core's class for that name. */
export function construct<Built extends Document>(
  documentName: string,
  source: Data,
  context: DocumentContext,
): Built;
export function construct(documentName: string, source: Data, context: DocumentContext): Document {
  return new (getDocumentClass(documentName))(source, context);
}

const modes: Record<string, { label: string; icon: string }> = {
  public: { label: "CHAT.MODES.public", icon: "fa-solid fa-globe" },
  gm: { label: "CHAT.MODES.gm", icon: "fa-solid fa-user-secret" },
  blind: { label: "CHAT.MODES.blind", icon: "fa-solid fa-eye-slash" },
  self: { label: "CHAT.MODES.self", icon: "fa-solid fa-user" },
  ic: { label: "CHAT.MODES.ic", icon: "fa-solid fa-hat-wizard" },
};
const statusEffects: Record<string, StatusEffect> = {
  dead: { id: "dead", name: "EFFECT.StatusDead", img: "icons/svg/skull.svg" },
};
const initiative: { formula: string | null; decimals: number } = { formula: null, decimals: 2 };
const queries: Record<string, (data: unknown, context: Data) => unknown> = {};
const trackableAttributes: Record<string, { bar: string[]; value: string[] }> = {};
const rolls: (typeof Roll)[] = [];
const enrichers: Enricher[] = [];

export const CONFIG = strict("CONFIG", {
  ActiveEffect: configFor("ActiveEffect", { expiryAction: "update" }),
  Actor: configFor("Actor", { trackableAttributes }),
  ChatMessage: configFor("ChatMessage", { modes }),
  Combat: configFor("Combat", { initiative }),
  Combatant: configFor("Combatant", {}),
  Folder: configFor("Folder", {}),
  Item: configFor("Item", {}),
  JournalEntry: configFor("JournalEntry", {}),
  JournalEntryPage: configFor("JournalEntryPage", {}),
  Macro: configFor("Macro", {}),
  RollTable: configFor("RollTable", {}),
  Scene: configFor("Scene", {}),
  TableResult: configFor("TableResult", {}),
  Token: configFor("Token", {}),
  User: configFor("User", {}),
  Dice: strict("CONFIG.Dice", { rolls, randomUniform: (): number => Math.random() }),
  TextEditor: strict("CONFIG.TextEditor", { enrichers }),
  queries,
  sounds: { dice: "sounds/dice.wav" },
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind", FLY: "fly" },
  statusEffects,
  time: strict("CONFIG.time", { roundTime: 0, turnTime: 0 }),
});
