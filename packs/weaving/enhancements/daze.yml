name: Daze
type: modifier
icon: spiral-bloom
system:
  description: An Affliction or Side Effect that leaves its target staring at nothing.
  percent: 50
