name: Healing
type: advantage
icon: healing
system:
  description: Your touch closes wounds and drives out sickness.
  flat: 30
