name: Mountain’s Weight
type: spell
icon: gravitation
system:
  description: >-
    For one heartbeat a patch of ground pulls twenty times as hard. Flagstones crack, knees fold, and
    armour is only more to carry.
  discipline: Elementalism
  aspects:
    - { name: Forces, discipline: Elementalism, subAspect: Gravity }
  base:
    name: Innate Attack (Crushing)
    perLevel: 5
    levels: 4
  modifiers:
    - { name: Malediction (Near), percent: 100 }
    - { name: Based on HT, percent: 20 }
    - { name: Area Effect, percent: 50 }
    - { name: Side Effect, percent: 50 }
    - { name: Reduced Duration (1/20), percent: -25 }
  talent: 3
  steppingStones:
    - Weightless Stride
  delivery:
    kind: resisted
    resistedBy: body
    range: 10
    area: 2
  effects:
    - { kind: damage, amount: 4d, damageType: crushing, divisor: 0 }
    - { kind: condition, condition: prone, seconds: 3 }
