name: Hex of Faltering
type: weave
icon: cursed-star
system:
  description: |-
    For an hour the target’s hands and words come half a beat late.

    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: sense
      difficulty: easy
      proximity: true
    - skill: alter
      difficulty: easy
  resisted: true
  routable: true
  effects:
    - kind: bonus
      bonus: rolls
      amount: "-3"
      seconds: 3600
