name: Rope
type: gear
icon: rope-coil
system:
  description: Fifty feet of hemp, or fifteen metres.
