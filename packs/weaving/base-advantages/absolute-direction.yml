name: Absolute Direction
type: advantage
icon: compass
system:
  description: You know which way is north and can retrace any path that you have taken.
  flat: 5
