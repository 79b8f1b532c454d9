name: Detect (Occasional)
type: advantage
icon: third-eye
system:
  description: You sense the direction of something met now and then, such as magic.
  flat: 10
