name: Shield
type: armour
icon: round-shield
system:
  description: +2 AC while it is on the arm.
  protection: 2
