name: Reduced Range (1/5)
type: modifier
icon: contract
system:
  description: It reaches a fifth as far.
  percent: -20
