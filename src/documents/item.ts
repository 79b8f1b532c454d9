import { itemKind } from "../rules/registry.ts";

export class TriweaveItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override getDefaultArtwork(data: Item.CreateData) {
    const img = itemKind(data.type)?.icon;
    return img ? { img } : super.getDefaultArtwork(data);
  }
}
