name: Innate Attack (Impaling)
type: advantage
icon: stone-spear
system:
  description: >-
    One die of damage a level, from spikes and spears; injury past DR is doubled. Unmodified, it has
    Accuracy 3 and reaches 100 yards.
  perLevel: 8
  innateAttack: true
  damageType: impaling
