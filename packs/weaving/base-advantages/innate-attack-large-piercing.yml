name: Innate Attack (Large Piercing)
type: advantage
icon: bullet-impacts
system:
  description: >-
    One die of damage a level, from heavy missiles; injury past DR is multiplied by 1.5. Unmodified, it
    has Accuracy 3 and reaches 100 yards.
  perLevel: 6
  innateAttack: true
  damageType: largePiercing
