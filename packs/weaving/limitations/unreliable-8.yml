name: Unreliable (8)
type: modifier
icon: rolling-dices
system:
  description: Even when well cast, it works only on a further roll of 8 or less on 3d6.
  percent: -40
