name: Temperature Control
type: advantage
icon: thermometer-hot
system:
  description: You warm or chill the air nearby, by about 20 °F a level.
  perLevel: 5
