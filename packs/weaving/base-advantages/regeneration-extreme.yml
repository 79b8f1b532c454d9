name: Regeneration (Extreme)
type: advantage
icon: regeneration
system:
  description: You regain ten HP a second.
  flat: 150
