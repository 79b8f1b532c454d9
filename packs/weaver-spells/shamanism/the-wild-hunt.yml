name: The Wild Hunt
type: spell
icon: horse-head
system:
  description: >-
    You sound a horn that you are not holding, and the riders come through. They pass clean through your
    enemies, and each carries off a little of what it touched.
  discipline: Shamanism
  profile: shamanism
  aspects:
    - { name: Piercing the Veil, discipline: Shamanism, subAspect: Spirit Summoning }
  base:
    name: Innate Attack (Toxic)
    perLevel: 4
    levels: 4
  modifiers:
    - { name: Malediction (Near), percent: 100 }
    - { name: Area Effect, percent: 50, levels: 2 }
    - { name: Selective Area, percent: 20 }
    - { name: Side Effect, percent: 50 }
    - { name: Disadvantage, percent: 1, levels: 10 }
  talent: 3
  steppingStones:
    - Grave Chill
    - Guardian Spirit
  delivery:
    kind: resisted
    resistedBy: mind
    range: 10
    area: 4
  effects:
    - { kind: damage, amount: 4d, damageType: toxic, divisor: 0 }
    - { kind: condition, condition: frightened, seconds: 60 }
