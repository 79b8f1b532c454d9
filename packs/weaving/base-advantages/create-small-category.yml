name: Create (Small Category)
type: advantage
icon: wood-pile
system:
  description: You make anything of one narrow kind, such as wood. Levels raise the amount.
  perLevel: 10
