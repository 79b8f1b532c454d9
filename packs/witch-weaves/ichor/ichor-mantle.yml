name: Ichor Mantle
type: weave
icon: cape-armor
system:
  description: |-
    A skin of green light turns blows from the witch and from what she carries.

    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: control
      difficulty: moderate
  targets: none
  keptUp: action
  shelter: 3
  effects:
    - kind: bonus
      bonus: armour
      amount: "3"
      "on": self
