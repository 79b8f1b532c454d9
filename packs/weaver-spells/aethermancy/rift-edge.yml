name: Rift Edge
type: spell
icon: saber-slash
system:
  description: >-
    You draw a line with one finger, and for an instant its two sides are not neighbours. Plate parts
    along it almost as readily as cloth.
  discipline: Aethermancy
  aspects:
    - { name: Space, discipline: Aethermancy, subAspect: Spatial Manipulation }
  base:
    name: Innate Attack (Cutting)
    perLevel: 7
    levels: 2
  modifiers:
    - { name: Armour Divisor (5), percent: 150 }
    - { name: Reduced Range (1/5), percent: -20 }
  delivery:
    kind: attack
    accuracy: 3
    range: 20
  effects:
    - { kind: damage, amount: 2d, damageType: cutting, divisor: 5 }
