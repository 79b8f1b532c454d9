name: Sunfall
type: spell
icon: burning-meteor
system:
  description: >-
    A second sun opens overhead, sags, and drops. Where it lands the sand turns to glass, and whatever
    is still standing is on fire.
  discipline: Elementalism
  aspects:
    - { name: Energy, discipline: Elementalism, subAspect: Heat }
    - { name: Forces, discipline: Elementalism, subAspect: Gravity }
  base:
    name: Innate Attack (Burning)
    perLevel: 5
    levels: 8
  modifiers:
    - { name: Area Effect, percent: 50, levels: 2 }
    - { name: Incendiary, percent: 10 }
  talent: 3
  steppingStones:
    - Fireball
  delivery:
    kind: attack
    accuracy: 3
    range: 100
    area: 4
  effects:
    - { kind: damage, amount: 8d, damageType: burning }
    - { kind: condition, condition: burning, seconds: 10 }
