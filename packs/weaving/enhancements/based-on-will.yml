name: Based on Will
type: modifier
icon: brain
system:
  description: The target resists with Will instead of HT.
  percent: 20
