name: Backpack
type: gear
icon: backpack
system:
  description: Holds a week on the road.
