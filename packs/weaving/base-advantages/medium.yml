name: Medium
type: advantage
icon: candle-skull
system:
  description: You notice nearby spirits and can talk with them.
  flat: 10
