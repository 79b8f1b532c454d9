name: Homing
type: modifier
icon: on-target
system:
  description: It seeks its target by a sense of its own.
  percent: 50
