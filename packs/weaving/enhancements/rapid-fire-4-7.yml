name: Rapid Fire (4–7)
type: modifier
icon: striking-arrows
system:
  description: It looses four to seven shots at once.
  percent: 70
