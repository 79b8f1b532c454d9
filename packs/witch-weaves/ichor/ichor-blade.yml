name: Ichor Blade
type: weave
icon: relic-blade
system:
  description: |-
    Ichor runs along a weapon’s edge, or hardens into one, for as long as the witch holds the note.

    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: alter
      difficulty: easy
  targets: none
  keptUp: action
  effects:
    - kind: bonus
      bonus: damage
      amount: "3"
      "on": self
