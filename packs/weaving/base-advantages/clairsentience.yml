name: Clairsentience
type: advantage
icon: crystal-ball
system:
  description: You move your senses to a point up to 10 yards away, whatever lies between.
  flat: 50
