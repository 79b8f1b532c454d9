label: Weavers
type: Actor
folder: Weavers
tint: weaver
