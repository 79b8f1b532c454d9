name: Innate Attack (Cutting)
type: advantage
icon: sword-slice
system:
  description: >-
    One die of damage a level, from slashing edges; injury past DR is multiplied by 1.5. Unmodified, it
    has Accuracy 3 and reaches 100 yards.
  perLevel: 7
  innateAttack: true
  damageType: cutting
