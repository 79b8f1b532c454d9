name: Binding
type: advantage
icon: curling-vines
system:
  description: An attack that holds its target fast, with a ST equal to its level.
  perLevel: 2
