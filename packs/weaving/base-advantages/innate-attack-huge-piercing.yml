name: Innate Attack (Huge Piercing)
type: advantage
icon: cannon-ball
system:
  description: >-
    One die of damage a level, from massive missiles; injury past DR is doubled. Unmodified, it has
    Accuracy 3 and reaches 100 yards.
  perLevel: 8
  innateAttack: true
  damageType: hugePiercing
