name: Waterskin
type: gear
icon: waterskin
system:
  description: A day's water.
