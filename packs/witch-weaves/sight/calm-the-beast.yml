name: Calm the Beast
type: weave
icon: wolf-head
system:
  description: |-
    A crooning song that a creature resists with its Orneriness.

    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: sense
      difficulty: easy
    - skill: alter
      difficulty: opposed
  resisted: true
  keptUp: action
  effects:
    - kind: condition
      condition: charmed
