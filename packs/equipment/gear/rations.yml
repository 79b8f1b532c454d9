name: Rations
type: gear
icon: meal
system:
  description: A day's food each.
  quantity: 7
