name: Nightbrother Empowerment
type: weave
icon: muscle-up
system:
  description: >-
    Ichor is poured into a warrior until bone and sinew take a new shape. Each witness adds a pip, up to
    six.


    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: control
      difficulty: moderate
    - skill: sense
      difficulty: easy
    - skill: alter
      difficulty: difficult
  seconds: 3600
  needsLocus: true
  witnesses: 6
  effects:
    - kind: bonus
      bonus: body
      amount: "3"
    - kind: bonus
      bonus: damage
      amount: "3"
    - kind: prose
      text: The warrior is changed for good, and learns no weaves from it.
