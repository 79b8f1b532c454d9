name: Combat Reflexes
type: advantage
icon: sprint
system:
  description: "You are never caught flat-footed: +1 to Dodge, and you act a little sooner."
  flat: 15
