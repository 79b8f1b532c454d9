name: Precognition
type: advantage
icon: crystal-eye
system:
  description: You catch glimpses of what is likely to happen.
  flat: 25
