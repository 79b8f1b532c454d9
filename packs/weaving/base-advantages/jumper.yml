name: Jumper
type: advantage
icon: magic-gate
system:
  description: You travel to other times or other worlds; choose which.
  flat: 100
