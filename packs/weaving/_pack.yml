label: Essence Weaving
type: Item
folder: Weavers
tint: weaver
