name: Terrible Pain
type: modifier
icon: pierced-body
system:
  description: An Affliction or Side Effect that hurts enough for −6 to rolls.
  percent: 60
