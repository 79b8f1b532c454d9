/** Foundry's default permissions, on plain sources, so that the server and the clients agree. */
import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS, USER_ROLES } from "./constants.ts";
import { type Data, asData } from "./objects.ts";
import type { Action } from "./protocol.ts";

export interface Subject {
  documentName: string;
  _source: Data;
  parent: Subject | null;
}

/** Who asks, and how to find the actor behind a token or a combatant. */
export interface Asker {
  user: Data;
  actorSource: (id: string) => Data | undefined;
}

export const isGM = (user: Data): boolean => Number(user.role) >= USER_ROLES.ASSISTANT;

export function ownershipLevel(asker: Asker, { documentName, _source: source, parent }: Subject): number {
  const id = String(asker.user._id);
  if (isGM(asker.user) || source.author === id) return LEVELS.OWNER;
  if (documentName === "User") return source._id === id ? LEVELS.OWNER : LEVELS.NONE;
  if (parent && (documentName === "Item" || documentName === "ActiveEffect"))
    return ownershipLevel(asker, parent);
  const owned = typeof source.actorId === "string" ? asker.actorSource(source.actorId) : source;
  const ownership = asData(owned?.ownership);
  const level = Number(ownership[id] ?? ownership.default ?? LEVELS.INHERIT);
  if (level !== LEVELS.INHERIT) return level;
  return parent ? ownershipLevel(asker, parent) : LEVELS.NONE;
}

/** The only fields of these documents that a player may change. */
const PLAYER_FIELDS: Record<string, string[]> = {
  Combat: ["round", "turn"],
  Combatant: ["initiative", "defeated", "flags", "system"],
  User: ["avatar", "character", "color", "flags", "hotbar", "pronouns"],
};

export function mayWrite(asker: Asker, action: Action, subject: Subject, changes: Data = {}): boolean {
  if (isGM(asker.user)) return true;
  const { documentName, parent } = subject;
  const owns = ownershipLevel(asker, subject) === LEVELS.OWNER;
  if (action !== "update") {
    if (documentName === "ChatMessage" || documentName === "Macro") return action === "create" || owns;
    return parent !== null && documentName !== "Token" && owns;
  }
  const keys = Object.keys(changes).filter((key) => key !== "_id" && key !== "_stats");
  if (keys.includes("ownership") || keys.includes("author")) return false;
  const allowed = PLAYER_FIELDS[documentName];
  if (allowed && !keys.every((key) => allowed.includes(key))) return false;
  return owns || documentName === "Combat";
}
