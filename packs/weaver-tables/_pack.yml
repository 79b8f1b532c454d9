label: Weaver Tables
type: RollTable
folder: Weavers
tint: weaver
