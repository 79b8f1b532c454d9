label: The Ashen Braid Coven
type: Actor
folder: Witches
tint: witch
