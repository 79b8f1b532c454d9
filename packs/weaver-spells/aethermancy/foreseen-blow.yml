name: Foreseen Blow
type: spell
icon: dodging
system:
  description: >-
    Every blade casts a pale double a second before it moves. You have only to stand where the doubles
    are not.
  discipline: Aethermancy
  aspects:
    - { name: Time, discipline: Aethermancy, subAspect: Temporal Perception }
  base:
    name: Enhanced Dodge
    perLevel: 15
    levels: 2
  delivery:
    kind: direct
    range: 0
  effects:
    - { kind: bonus, "on": self, bonus: evade, amount: "4" }
