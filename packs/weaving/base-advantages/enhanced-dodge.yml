name: Enhanced Dodge
type: advantage
icon: dodging
system:
  description: Each level is +1 to Dodge, which is two steps of evasion.
  perLevel: 15
