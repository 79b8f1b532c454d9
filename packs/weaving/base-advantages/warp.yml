name: Warp
type: advantage
icon: teleport
system:
  description: You go from one place to another without crossing the distance.
  flat: 100
