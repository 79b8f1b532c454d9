name: Bedroll
type: gear
icon: sleeping-bag
system:
  description: Enough for a night's rest on dry ground.
