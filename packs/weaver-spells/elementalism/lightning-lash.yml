name: Lightning Lash
type: spell
icon: lightning-arc
system:
  description: >-
    Your hair lifts, and a blue-white cord cracks from your wrist. It finds the rivets and buckles, so
    armour is only half the help that it should be.
  discipline: Elementalism
  aspects:
    - { name: Energy, discipline: Elementalism, subAspect: Electricity }
  base:
    name: Innate Attack (Burning)
    perLevel: 5
    levels: 2
  modifiers:
    - { name: Armour Divisor (2), percent: 50 }
    - { name: Reduced Range (1/5), percent: -20 }
  delivery:
    kind: attack
    accuracy: 3
    range: 20
  effects:
    - { kind: damage, amount: 2d, damageType: burning, divisor: 2 }
