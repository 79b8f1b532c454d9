name: Flint Dart
type: spell
icon: flint-spark
system:
  description: >-
    Dust runs together over your palm and knaps itself to a point. A flick sends it across the room,
    hard enough to trouble anyone out of armour.
  discipline: Elementalism
  aspects:
    - { name: Matter, discipline: Elementalism, subAspect: Solid }
  base:
    name: Innate Attack (Impaling)
    perLevel: 8
    levels: 1
  modifiers:
    - { name: Reduced Range (1/5), percent: -20 }
  basic: true
  delivery:
    kind: attack
    accuracy: 3
    range: 20
  effects:
    - { kind: damage, amount: 1d, damageType: impaling }
