name: Needle and Wax
type: weave
icon: pin
system:
  description: |-
    Each turn of the needle is felt in the flesh, wherever that flesh may be.

    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: sense
      difficulty: easy
      proximity: true
    - skill: alter
      difficulty: opposed
  resisted: true
  routable: true
  keptUp: action
  effects:
    - kind: condition
      condition: severePain
