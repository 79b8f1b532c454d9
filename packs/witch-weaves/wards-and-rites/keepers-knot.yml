name: Keeper’s Knot
type: weave
icon: knot
system:
  description: |-
    A ward tied to one place, which hardens the effigies and tools that are kept there.

    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: control
      difficulty: easy
    - skill: alter
      difficulty: moderate
  targets: none
  seconds: 600
  shelter: 6
  binding: true
  effects:
    - kind: prose
      text: Gear kept at the site has 2D more Body.
