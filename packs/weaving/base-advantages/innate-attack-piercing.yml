name: Innate Attack (Piercing)
type: advantage
icon: supersonic-bullet
system:
  description: >-
    One die of damage a level, from small, fast missiles. Unmodified, it has Accuracy 3 and reaches 100
    yards.
  perLevel: 5
  innateAttack: true
  damageType: piercing
