name: Damage Resistance
type: advantage
icon: layered-armor
system:
  description: Each level stops one point of damage from every blow.
  perLevel: 5
