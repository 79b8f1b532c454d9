name: Draw the Venom
type: weave
icon: potion-ball
system:
  description: |-
    Poison beads on the patient’s skin and is wiped away.

    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: sense
      difficulty: easy
    - skill: alter
      difficulty: easy
  seconds: 60
  effects:
    - kind: cure
      condition: poisoned
