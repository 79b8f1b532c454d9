name: Lockpicks
type: gear
icon: lockpicks
system:
  description: Hard to explain to a guard.
