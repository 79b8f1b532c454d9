name: Create (Specific)
type: advantage
icon: salt-shaker
system:
  description: You make one particular thing out of nothing, such as salt or lamplight. Levels raise the amount.
  perLevel: 5
