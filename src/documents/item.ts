import { withShownTypes } from "../data/settings.ts";
import { snapshotOf } from "../data/snapshot.ts";
import { Weapon } from "../rules/common/items.ts";
import { valueAt } from "../rules/paths.ts";
import { itemKind } from "../rules/registry.ts";

export class TriweaveItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override createDialog(
    data?: Item.CreateDialogData,
    createOptions?: object,
    options?: Item.CreateDialogOptions,
  ) {
    return super.createDialog(data, createOptions, withShownTypes(game.documentTypes.Item, options));
  }

  static override getDefaultArtwork(data: Item.CreateData) {
    const img = itemKind(data.type)?.icon;
    return img ? { img } : super.getDefaultArtwork(data);
  }

  /** A new weapon's damage is in its wielder's style, unless its data says otherwise. */
  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Stored,
  ) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const unstated = Weapon.is(this) && valueAt(data, "system.style") === undefined;
    const style = unstated && this.actor && snapshotOf(this.actor).subject?.style;
    if (style) this.updateSource({ system: { style } });
    return undefined;
  }
}
