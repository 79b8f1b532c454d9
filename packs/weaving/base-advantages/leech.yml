name: Leech
type: advantage
icon: marrow-drain
system:
  description: Your grip drains one HP a level, and heals you by one for every three taken.
  flat: 21
  perLevel: 4
