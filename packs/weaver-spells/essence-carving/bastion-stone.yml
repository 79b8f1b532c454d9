name: Bastion Stone
type: spell
icon: crenulated-shield
system:
  description: >-
    The plan of a fortress is cut into a stone that fits your fist. Those who crowd around it as it
    wakes each walk away inside a pale ghost of its walls.
  discipline: Essence Carving
  profile: carving
  aspects:
    - { name: Protection, discipline: Essence Carving, subAspect: Unliving }
  base:
    name: Damage Resistance
    perLevel: 5
    levels: 6
  modifiers:
    - { name: Force Field, percent: 20 }
    - { name: Area Effect, percent: 50 }
    - { name: Extended Duration (×3), percent: 20 }
  talent: 3
  steppingStones:
    - Ironbark Rune
  delivery:
    kind: direct
    range: 0
    area: 2
  effects:
    - { kind: bonus, bonus: armour, amount: "6", seconds: 180 }
