name: Neutralize
type: advantage
icon: magic-palm
system:
  description: Your touch shuts off the magic of someone who fails to resist with Will.
  flat: 50
