name: Rapid Fire (2)
type: modifier
icon: striking-arrows
system:
  description: It looses two shots at once.
  percent: 40
