label: Essence Weaving
type: Item
tint: weaver
