name: Double Knockback
type: modifier
icon: wind-slap
system:
  description: It throws its target twice as far.
  percent: 20
