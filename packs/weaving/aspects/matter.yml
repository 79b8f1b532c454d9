name: Matter
type: aspect
icon: stone-block
system:
  description: Gathers and reshapes stone, water, air and all that is made of them.
  discipline: Elementalism
  subAspects: [Solid, Liquid, Gas]
