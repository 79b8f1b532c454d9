name: Create (Large Category)
type: advantage
icon: crystal-growth
system:
  description: You make anything of one vast kind, such as all solids. Levels raise the amount.
  perLevel: 40
