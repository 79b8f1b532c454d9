name: Stave of Ruin
type: spell
icon: spinning-blades
system:
  description: >-
    Nine names for an edge are cut in a ring, each biting the next. At the trigger they leave the stone,
    spinning, at the height of a breastplate.
  discipline: Essence Carving
  profile: carving
  aspects:
    - { name: Aggression, discipline: Essence Carving, subAspect: Unliving }
  base:
    name: Innate Attack (Cutting)
    perLevel: 7
    levels: 5
  modifiers:
    - { name: Area Effect, percent: 50 }
    - { name: Armour Divisor (2), percent: 50 }
  talent: 3
  steppingStones:
    - Blast Sigil
  delivery:
    kind: attack
    range: 0
    area: 2
  effects:
    - { kind: damage, amount: 5d, damageType: cutting, divisor: 2 }
