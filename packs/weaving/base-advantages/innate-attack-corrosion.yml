name: Innate Attack (Corrosion)
type: advantage
icon: acid-blob
system:
  description: >-
    One die of damage a level, from acid or decay that eats into what it touches. Unmodified, it has
    Accuracy 3 and reaches 100 yards.
  perLevel: 10
  innateAttack: true
  damageType: corrosion
