label: Weaver Spells
type: Item
folder: Weavers
tint: weaver
