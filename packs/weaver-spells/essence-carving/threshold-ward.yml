name: Threshold Ward
type: spell
icon: closed-doors
system:
  description: >-
    A border of knotwork runs along a sill or doorstep. When the wrong foot crosses, it rears off the
    stone and ties up everyone in the doorway.
  discipline: Essence Carving
  profile: carving
  aspects:
    - { name: Protection, discipline: Essence Carving, subAspect: Unliving }
  base:
    name: Binding
    perLevel: 2
    levels: 10
  modifiers:
    - { name: Area Effect, percent: 50 }
  delivery:
    kind: attack
    range: 0
    area: 2
  effects:
    - { kind: condition, condition: bound, seconds: 60 }
    - { kind: prose, text: A captive breaks free early by winning a contest of strength against ST 10. }
