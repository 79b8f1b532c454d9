name: Field Glasses
type: gear
icon: binoculars
system:
  description: Bring a distant ridge within sight.
