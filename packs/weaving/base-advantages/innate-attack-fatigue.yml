name: Innate Attack (Fatigue)
type: advantage
icon: tired-eye
system:
  description: >-
    One die of damage a level, from exhaustion, taken from FP where the target has any. Unmodified, it
    has Accuracy 3 and reaches 100 yards.
  perLevel: 10
  innateAttack: true
  damageType: fatigue
