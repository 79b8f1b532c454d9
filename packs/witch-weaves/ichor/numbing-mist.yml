name: Numbing Mist
type: weave
icon: fog
system:
  description: |-
    A low, cold mist that drops those who breathe it without leaving a mark.

    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: control
      difficulty: veryEasy
    - skill: alter
      difficulty: easy
  targets: several
  resisted: true
  effects:
    - kind: damage
      amount: 4D
      damageType: stun
