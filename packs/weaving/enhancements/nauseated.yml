name: Nauseated
type: modifier
icon: vomiting
system:
  description: An Affliction or Side Effect that turns the stomach, for −2 to rolls.
  percent: 30
