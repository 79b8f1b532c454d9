name: Regeneration (Slow)
type: advantage
icon: sprout
system:
  description: You regain one HP every twelve hours.
  flat: 10
