name: Telesend
type: advantage
icon: telepathy
system:
  description: You speak straight into another mind.
  flat: 30
