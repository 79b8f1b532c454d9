name: False Face
type: weave
icon: duality-mask
system:
  description: |-
    An illusion worn over the skin. Sense pierces it by exceeding its last roll.

    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: sense
      difficulty: easy
    - skill: alter
      difficulty: moderate
  targets: none
  keptUp: action
  veil: true
  effects:
    - kind: prose
      text: The witch looks and sounds like someone she has seen.
