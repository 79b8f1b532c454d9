name: Regeneration (Regular)
type: advantage
icon: health-normal
system:
  description: You regain one HP an hour.
  flat: 25
