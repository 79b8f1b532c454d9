name: Rapid Fire (3)
type: modifier
icon: striking-arrows
system:
  description: It looses three shots at once.
  percent: 50
