label: Weaver Tables
type: RollTable
tint: weaver
