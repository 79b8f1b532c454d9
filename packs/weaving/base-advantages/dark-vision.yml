name: Dark Vision
type: advantage
icon: beast-eye
system:
  description: You see without any light at all, though not in colour.
  flat: 25
