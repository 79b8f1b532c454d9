name: Jet
type: modifier
icon: flamethrower
system:
  description: A stream 10 yards long, swung like a weapon. It has no Accuracy.
  percent: 0
