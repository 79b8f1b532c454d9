name: Grave Chill
type: spell
icon: frozen-body
system:
  description: >-
    You open the veil a finger’s width and aim the draught. It takes the strength from living limbs, and
    even ghosts shrink from it.
  discipline: Shamanism
  profile: shamanism
  aspects:
    - { name: Piercing the Veil, discipline: Shamanism, subAspect: Spirit Summoning }
  base:
    name: Innate Attack (Fatigue)
    perLevel: 10
    levels: 2
  modifiers:
    - { name: Affects Insubstantial, percent: 20 }
    - { name: Reduced Range (1/5), percent: -20 }
  delivery:
    kind: attack
    accuracy: 3
    range: 20
  effects:
    - { kind: damage, amount: 2d, damageType: fatigue }
