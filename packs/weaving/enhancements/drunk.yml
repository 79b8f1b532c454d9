name: Drunk
type: modifier
icon: beer-stein
system:
  description: An Affliction or Side Effect that fuddles its target, for −2 to rolls.
  percent: 20
