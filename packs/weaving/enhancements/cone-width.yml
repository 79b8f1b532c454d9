name: Cone Width
type: modifier
icon: horizontal-flip
system:
  description: Each level is one yard of a Cone’s breadth at its far end.
  percent: 10
  levelled: true
