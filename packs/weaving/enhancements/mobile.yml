name: Mobile
type: modifier
icon: tornado
system:
  description: A lingering area moves one yard a second for each level.
  percent: 40
  levelled: true
