import { omitBy } from "es-toolkit";
import { withShownTypes } from "../data/settings.ts";
import { dropSnapshot, snapshotOf } from "../data/snapshot.ts";
import { WOUND } from "../rules/harm/wounds.ts";
import { tokenDefaults } from "../rules/model/token.ts";
import { valueAt } from "../rules/paths.ts";
import { actorKind } from "../rules/registry.ts";

export class TriweaveActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  static override createDialog(
    data?: Actor.CreateDialogData,
    createOptions?: object,
    options?: Actor.CreateDialogOptions,
  ) {
    return super.createDialog(data, createOptions, withShownTypes(game.documentTypes.Actor, options));
  }

  static override getDefaultArtwork(data: Actor.CreateData) {
    const src = actorKind(data.type)?.icon;
    return src ? { img: src, texture: { src } } : super.getDefaultArtwork(data);
  }

  override prepareData(): void {
    super.prepareData();
    dropSnapshot(this);
  }

  /** A new actor gets our token, unless its data says otherwise. */
  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Stored,
  ) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const stated = (key: string) => valueAt(data, `prototypeToken.${key}`) !== undefined;
    if (stated("displayBars")) return undefined;
    const defaults: Record<string, unknown> = tokenDefaults(actorKind(this.type) ?? this);
    this.updateSource({ prototypeToken: omitBy(defaults, (_, key) => stated(key)) });
    return undefined;
  }

  /** Core stops a bar at 0, where GURPS hit points go on down, and knows nothing of the wounds behind a D6 bar. */
  override async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    const { hp, wounds } = (attribute === "hp" && snapshotOf(this).subject?.pools) || {};
    if (wounds)
      return super.modifyTokenAttribute("wounds", isDelta ? -value : WOUND.dead - value, isDelta, true);
    if (hp?.min !== null) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const wanted = isDelta ? hp.value + value : value;
    return super.modifyTokenAttribute("hp.value", Math.min(wanted, hp.max ?? Infinity), false, false);
  }
}
