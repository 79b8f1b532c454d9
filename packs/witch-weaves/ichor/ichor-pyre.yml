name: Ichor Pyre
type: weave
icon: burning-embers
system:
  description: >-
    Green flame climbs out of the ground around everyone the witch marks. Absorb/Dissipate Energy can
    swallow it.


    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: control
      difficulty: easy
    - skill: alter
      difficulty: difficult
  targets: several
  effects:
    - kind: damage
      amount: 5D
      damageType: energy
    - kind: prose
      text: The fire clings to dry wood and cloth.
