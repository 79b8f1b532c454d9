name: Severe Pain
type: modifier
icon: bleeding-wound
system:
  description: An Affliction or Side Effect that hurts enough for −4 to rolls.
  percent: 40
