name: Innate Attack (Crushing)
type: advantage
icon: punch-blast
system:
  description: One die of damage a level, from blunt force. Unmodified, it has Accuracy 3 and reaches 100 yards.
  perLevel: 5
  innateAttack: true
  damageType: crushing
