name: Reduced Range (1/10)
type: modifier
icon: contract
system:
  description: It reaches a tenth as far.
  percent: -30
