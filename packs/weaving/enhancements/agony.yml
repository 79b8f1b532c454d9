name: Agony
type: modifier
icon: terror
system:
  description: An Affliction or Side Effect that leaves its target helpless with pain.
  percent: 100
