name: Innate Attack (Small Piercing)
type: advantage
icon: needle-drill
system:
  description: >-
    One die of damage a level, from needles and grit; injury past DR is halved. Unmodified, it has
    Accuracy 3 and reaches 100 yards.
  perLevel: 3
  innateAttack: true
  damageType: smallPiercing
