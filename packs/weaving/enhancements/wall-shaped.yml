name: Wall (Shaped)
type: modifier
icon: stone-wall
system:
  description: Its area is a barrier in any shape that you like.
  percent: 60
