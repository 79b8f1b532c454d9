name: Control (Occasional)
type: advantage
icon: clay-brick
system:
  description: You shape and move a narrow kind of matter, such as glass. Levels raise the amount.
  perLevel: 10
