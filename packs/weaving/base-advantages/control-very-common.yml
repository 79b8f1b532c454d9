name: Control (Very Common)
type: advantage
icon: earth-spit
system:
  description: You shape and move something found almost everywhere, such as earth. Levels raise the amount.
  perLevel: 20
