import { DEFAULT_TOKEN, USER_ROLES } from "../../common/constants.ts";
import type { DataSchema } from "../../common/data/container-fields.ts";
import { ObjectField } from "../../common/data/fields.ts";
import { _del } from "../../common/operators.ts";
import { isGM } from "../../common/permissions.ts";
import { unimplemented } from "../../common/strict.ts";
import { CONFIG } from "../config.ts";
import { game } from "../game.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { ForeignDocumentField, baseFields, image, name, number, text } from "./fields.ts";
import type { Macro } from "./simple.ts";
import type { TokenDocument } from "./token.ts";

const ROLES: Record<string, number> = USER_ROLES;
const HOTBAR_SLOTS = 50;

/** The lowest role that holds each permission in a new world. */
const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: USER_ROLES.ASSISTANT,
  MACRO_SCRIPT: USER_ROLES.PLAYER,
  QUERY_USER: USER_ROLES.PLAYER,
};

export class User extends Document {
  declare role: number;
  declare color: string;
  declare avatar: string;
  declare character: Actor | null;
  declare hotbar: Record<string, string>;
  declare permissions: Record<string, boolean>;
  active = false;
  /** Token placeables, which the interface adds and removes. */
  readonly targets = new Set<{ document: TokenDocument }>();

  static override documentName = "User";

  static override defineSchema(): DataSchema {
    return {
      ...baseFields(),
      name: name(),
      role: number(USER_ROLES.PLAYER, { choices: Object.values(USER_ROLES) }),
      color: text("#888888"),
      avatar: image(DEFAULT_TOKEN),
      character: new ForeignDocumentField("Actor"),
      hotbar: new ObjectField(),
      permissions: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  /** Other seats do not announce where they look, so they are taken to be on the active scene. */
  get viewedScene(): string | null {
    return (this.isSelf ? game.scenes.current : game.scenes.active)?.id ?? null;
  }

  hasRole(role: string | number): boolean {
    return this.role >= Number(ROLES[role] ?? role);
  }

  hasPermission(permission: string): boolean {
    const role = PERMISSIONS[permission];
    if (role === undefined) throw unimplemented(`the permission ${permission}`);
    return this.permissions[permission] ?? this.role >= role;
  }

  can(action: string): boolean {
    return action in ROLES ? this.hasRole(action) : this.hasPermission(action);
  }

  async query(queryName: string, data: unknown, { timeout }: { timeout?: number } = {}): Promise<unknown> {
    if (!Object.hasOwn(CONFIG.queries, queryName))
      throw new Error(`User query "${queryName}" is not registered.`);
    return game._server.call("query", this.id, queryName, data, timeout ?? null);
  }

  async assignHotbarMacro(
    macro: Macro | null,
    slot?: number | string | null,
    { fromSlot }: { fromSlot?: number } = {},
  ) {
    const slots = Array.from({ length: HOTBAR_SLOTS }, (_, index) => index + 1);
    const chosen = slots.find((candidate) => (slot ? candidate === Number(slot) : !this.hotbar[candidate]));
    if (!chosen) throw new Error("There is no such free hotbar slot.");
    const swapped = fromSlot ? { [fromSlot]: this.hotbar[chosen] ?? _del } : {};
    return this.update({ hotbar: { ...swapped, [chosen]: macro?.id ?? _del } });
  }
}
