label: Witchcraft
type: Item
folder: Witches
tint: witch
