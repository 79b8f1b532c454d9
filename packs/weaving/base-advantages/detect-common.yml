name: Detect (Common)
type: advantage
icon: radar-sweep
system:
  description: You sense the direction of something often met, such as people.
  flat: 20
