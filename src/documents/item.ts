import { withShownTypes } from "../data/settings.ts";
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
}
