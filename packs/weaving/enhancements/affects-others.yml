name: Affects Others
type: modifier
icon: shaking-hands
system:
  description: Each level lets one person whom you touch have the benefit.
  percent: 50
  levelled: true
