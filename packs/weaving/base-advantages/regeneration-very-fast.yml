name: Regeneration (Very Fast)
type: advantage
icon: heart-plus
system:
  description: You regain one HP a second.
  flat: 100
