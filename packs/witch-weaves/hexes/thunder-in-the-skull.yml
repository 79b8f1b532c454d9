name: Thunder in the Skull
type: weave
icon: brain-freeze
system:
  description: |-
    One barked syllable rings inside the target’s head. Resist Stun quiets it.

    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: alter
      difficulty: easy
      proximity: true
  resisted: true
  effects:
    - kind: condition
      condition: stunned
      seconds: 15
      mark: stun
