name: Innate Attack (Toxic)
type: advantage
icon: poison-gas
system:
  description: >-
    One die of damage a level, from poison, sickness or withering. Unmodified, it has Accuracy 3 and
    reaches 100 yards.
  perLevel: 4
  innateAttack: true
  damageType: toxic
