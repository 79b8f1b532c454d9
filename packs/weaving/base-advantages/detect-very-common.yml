name: Detect (Very Common)
type: advantage
icon: all-seeing-eye
system:
  description: You sense the direction of something met nearly everywhere, such as life.
  flat: 30
