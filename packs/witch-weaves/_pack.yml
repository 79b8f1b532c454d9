label: Starter Weaves
type: Item
folder: Witches
tint: witch
