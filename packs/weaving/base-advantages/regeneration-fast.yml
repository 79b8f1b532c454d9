name: Regeneration (Fast)
type: advantage
icon: health-increase
system:
  description: You regain one HP a minute.
  flat: 50
