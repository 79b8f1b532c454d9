name: Ichor Blast
type: weave
icon: fire-ray
system:
  description: |-
    A lash of green fire thrown from the hand. Absorb/Dissipate Energy can swallow it.

    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: alter
      difficulty: moderate
      proximity: true
  effects:
    - kind: damage
      amount: 4D
      damageType: energy
