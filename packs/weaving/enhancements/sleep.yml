name: Sleep
type: modifier
icon: night-sleep
system:
  description: An Affliction or Side Effect that puts its target to sleep.
  percent: 150
