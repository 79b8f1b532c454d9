name: Alternate Form
type: advantage
icon: wolf-howl
system:
  description: >-
    You take one other shape. Buy levels equal to nine tenths of the points by which that shape is
    better than your own.
  flat: 15
  perLevel: 1
