name: Blinding Flash
type: spell
icon: sunbeams
system:
  description: >-
    You gather a whole noon into one point and let it go before a foe’s eyes. For ten seconds they see
    nothing but a green blot.
  discipline: Elementalism
  aspects:
    - { name: Energy, discipline: Elementalism, subAspect: Light }
  base:
    name: Affliction
    perLevel: 10
    levels: 1
  modifiers:
    - { name: Malediction (Near), percent: 100 }
    - { name: Disadvantage, percent: 1, levels: 50 }
    - { name: Reduced Duration (1/6), percent: -15 }
  delivery:
    kind: resisted
    resistedBy: body
    range: 10
  effects:
    - { kind: condition, condition: blind, seconds: 10 }
