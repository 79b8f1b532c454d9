name: Charisma
type: advantage
icon: public-speaker
system:
  description: Each level is +1 to how people react to you and to your rolls to sway them.
  perLevel: 5
