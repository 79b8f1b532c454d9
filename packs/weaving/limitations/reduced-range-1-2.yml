name: Reduced Range (1/2)
type: modifier
icon: contract
system:
  description: It reaches half as far.
  percent: -10
