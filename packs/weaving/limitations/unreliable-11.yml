name: Unreliable (11)
type: modifier
icon: rolling-dices
system:
  description: Even when well cast, it works only on a further roll of 11 or less on 3d6.
  percent: -20
