name: Torch
type: gear
icon: torch
system:
  description: Each burns for an hour.
  quantity: 5
