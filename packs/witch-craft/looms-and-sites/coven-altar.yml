name: Coven Altar
type: site
icon: star-altar
system:
  description: >-
    Generations of chant have soaked into the stone. It is a prepared locus, and adds a pip that stacks
    with another focus.
  aid:
    pips: 1
    stacks: true
  takesTokens: true
  body: 15
