name: Mind Reading
type: advantage
icon: brain
system:
  description: You hear the surface thoughts of someone who fails to resist with Will.
  flat: 30
