name: Accurate
type: modifier
icon: bullseye
system:
  description: Each level is +1 to the spell’s Accuracy.
  percent: 5
  levelled: true
