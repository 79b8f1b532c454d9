name: Innate Attack (Burning)
type: advantage
icon: flame
system:
  description: >-
    One die of damage a level, from fire, lightning or searing light. Unmodified, it has Accuracy 3 and
    reaches 100 yards.
  perLevel: 5
  innateAttack: true
  damageType: burning
