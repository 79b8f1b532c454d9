name: Aggression
type: aspect
icon: rune-sword
system:
  description: Carves traps and weapon marks that hold their violence until it is wanted.
  discipline: Essence Carving
  subAspects: [Living, Unliving]
