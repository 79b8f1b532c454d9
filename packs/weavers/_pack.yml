label: Weavers
type: Actor
tint: weaver
