name: Insubstantiality
type: advantage
icon: floating-ghost
system:
  description: You pass through solid things, and they through you.
  flat: 80
