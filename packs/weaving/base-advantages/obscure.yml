name: Obscure
type: advantage
icon: fog
system:
  description: Each level is −1 to one sense, and to attacks that rely on it, within a radius of 2 yards.
  perLevel: 2
