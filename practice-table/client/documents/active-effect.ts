import * as constants from "../../common/constants.ts";
import type { DataSchema } from "../../common/data/container-fields.ts";
import * as fields from "../../common/data/fields.ts";
import { TypeDataModel } from "../../common/data/model.ts";
import { type Data, asData, deepClone, getProperty } from "../../common/objects.ts";
import { CONFIG } from "../config.ts";
import { game } from "../game.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { Document, type DocumentContext } from "./document.ts";
import type { EffectChange } from "./effect-changes.ts";
import { type CombatMoment, type EffectDuration, type EffectStart, measure } from "./effect-duration.ts";
import { registry } from "./effect-registry.ts";
import {
  ForeignDocumentField,
  baseFields,
  flag,
  image,
  name,
  number,
  numberOrNull,
  text,
  typeFields,
} from "./fields.ts";
import { Item } from "./item.ts";
import type { User } from "./user.ts";

export class ActiveEffectTypeDataModel extends TypeDataModel {
  declare changes: EffectChange[];

  static override defineSchema(): DataSchema {
    const change = new fields.SchemaField({
      key: text(),
      type: new fields.StringField({ required: true, blank: false, initial: "add" }),
      value: new fields.AnyField({ required: true, nullable: true, initial: "" }),
      phase: new fields.StringField({ required: true, blank: false, initial: "initial" }),
      priority: new fields.NumberField(),
    });
    return { changes: new fields.ArrayField(change) };
  }
}

export class ActiveEffect extends Document {
  declare readonly parent: Actor | Item | null;
  declare img: string;
  declare type: string;
  declare system: ActiveEffectTypeDataModel;
  declare disabled: boolean;
  declare transfer: boolean;
  declare description: string;
  declare origin: string | null;
  declare showIcon: number;
  declare statuses: Set<string>;
  declare start: EffectStart | null;
  declare duration: EffectDuration;

  static override documentName = "ActiveEffect";
  static readonly registry = registry;

  static override defineSchema(): DataSchema {
    const start = {
      combat: new ForeignDocumentField("Combat"),
      combatant: new fields.DocumentIdField(),
      initiative: numberOrNull(),
      round: numberOrNull({ integer: true, min: 0 }),
      turn: numberOrNull({ integer: true, min: 0 }),
      time: number(0, { integer: true }),
    };
    const expiry = ({ value }: Data) => (typeof value === "number" ? "turnStart" : null);
    return {
      ...baseFields(),
      ...typeFields("ActiveEffect", "base"),
      name: name(),
      img: image("icons/svg/aura.svg"),
      disabled: flag(),
      start: new fields.SchemaField(start, { nullable: true, initial: null }),
      duration: new fields.SchemaField({
        value: numberOrNull({ integer: true, min: 0 }),
        units: new fields.StringField({
          required: true,
          choices: constants.ACTIVE_EFFECT_DURATION_UNITS,
          initial: "seconds",
        }),
        expiry: new fields.StringField({ required: true, blank: false, nullable: true, initial: expiry }),
        expired: flag(),
      }),
      description: new fields.HTMLField(),
      origin: new fields.DocumentUUIDField(),
      tint: text("#ffffff"),
      transfer: flag(true),
      statuses: new fields.SetField(name()),
      showIcon: number(1, { choices: Object.values(constants.ACTIVE_EFFECT_SHOW_ICON) }),
      sort: number(0, { integer: true }),
    };
  }

  static override migrateData(source: Data): Data {
    const old = ["changes", "duration.seconds", "duration.rounds"].find(
      (path) => getProperty(source, path) !== undefined,
    );
    if (old) throw new Error(`An Active Effect's "${old}" belongs to Foundry 13.`);
    return source;
  }

  static async fromStatusEffect(statusId: string, context?: DocumentContext): Promise<Document> {
    const status = CONFIG.statusEffects[statusId];
    if (!status) throw new Error(`Invalid status ID "${statusId}".`);
    const { id, name: label, statuses = [], ...data } = deepClone(status);
    const source = { showIcon: 2, ...data, name: game.i18n.localize(label), statuses: [id, statuses].flat() };
    return new this.implementation(source, context);
  }

  /** `combatant` is whoever is acting, who need not be the bearer. */
  static getEffectStart(combat: Combat | null = game.combat): Data {
    const running = combat?.started ? combat : null;
    return {
      time: game.time.worldTime,
      combat: running?.id ?? null,
      combatant: running?.combatant?.id ?? null,
      initiative: running?.combatant?.initiative ?? null,
      round: running?.round ?? null,
      turn: running?.turn ?? null,
    };
  }

  get item(): Item | null {
    return this.parent instanceof Item ? this.parent : null;
  }

  get actor(): Actor | null {
    return this.parent instanceof Item ? this.parent.actor : this.parent;
  }

  get target(): Document | null {
    return this.transfer ? this.actor : this.parent;
  }

  get isSuppressed(): boolean {
    return Boolean(getProperty(this.system, "isSuppressed") ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary(): boolean {
    return this.duration.expiry !== null || Number.isFinite(this.duration.value);
  }

  get isExpiryTrackable(): boolean {
    return !this.pack && this.active && this.start !== null && this.isTemporary;
  }

  override prepareBaseData(): void {
    this.duration.value ??= Infinity;
    for (const change of this.system.changes)
      change.priority ??= constants.ACTIVE_EFFECT_CHANGE_TYPES[change.type] ?? 0;
  }

  override prepareDerivedData(): void {
    this.updateDuration();
  }

  updateDuration(moment: CombatMoment = {}): EffectDuration {
    const measured = measure(this.duration, this.start, moment);
    const label = Number.isFinite(measured.remaining)
      ? `${Math.max(0, measured.remaining)} ${this.duration.units}`
      : "None";
    return Object.assign(this.duration, measured, { label });
  }

  isExpiryEvent(event: string, { combat, turn }: CombatMoment = {}): boolean {
    const { expiry } = this.duration;
    if (expiry === null) return event === "updateWorldTime";
    if (event === "updateWorldTime") return expiry !== "combatStart" && !this.actor?.inCombat;
    if (event !== expiry || !combat || !this.actor) return event === expiry;
    const [bearer] = combat.getCombatantsByActor(this.actor);
    if (!event.startsWith("turn")) return bearer !== undefined;
    const starter = this.start?.combat === combat ? combat.combatants.get(this.start.combatant) : undefined;
    const awaited = starter ?? bearer;
    return awaited !== undefined && awaited === combat.turns[turn ?? -1];
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if (this.actor && !this.item)
      this.updateSource({ start: { ...ActiveEffect.getEffectStart(), ...asData(data.start) } });
    return super._preCreate(data, options, user);
  }
}
