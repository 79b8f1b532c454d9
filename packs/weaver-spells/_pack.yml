label: Weaver Spells
type: Item
tint: weaver
