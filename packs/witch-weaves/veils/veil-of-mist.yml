name: Veil of Mist
type: weave
icon: hidden
system:
  description: |-
    Those under the veil pass for drifting fog. Sense pierces it by exceeding its last roll.

    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: control
      difficulty: veryEasy
    - skill: alter
      difficulty: easy
  targets: several
  keptUp: action
  veil: true
  effects:
    - kind: condition
      condition: invisible
