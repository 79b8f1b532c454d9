name: Flight
type: advantage
icon: feathered-wing
system:
  description: You fly at twice your Speed, and can hover.
  flat: 40
