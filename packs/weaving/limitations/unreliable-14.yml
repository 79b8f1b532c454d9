name: Unreliable (14)
type: modifier
icon: rolling-dices
system:
  description: Even when well cast, it works only on a further roll of 14 or less on 3d6.
  percent: -10
