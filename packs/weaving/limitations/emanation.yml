name: Emanation
type: modifier
icon: beams-aura
system:
  description: Its area is centred on you, and spares you. It has no range or Accuracy.
  percent: -20
