name: Control (Common)
type: advantage
icon: anvil
system:
  description: You shape and move a broad kind of matter, such as metal. Levels raise the amount.
  perLevel: 15
