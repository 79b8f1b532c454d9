name: Create (Medium Category)
type: advantage
icon: metal-bar
system:
  description: You make anything of one broad kind, such as metal. Levels raise the amount.
  perLevel: 20
