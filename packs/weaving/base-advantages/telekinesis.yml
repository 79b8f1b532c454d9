name: Telekinesis
type: advantage
icon: glowing-hands
system:
  description: You move things within 10 yards as if with a pair of hands whose ST is its level.
  perLevel: 5
