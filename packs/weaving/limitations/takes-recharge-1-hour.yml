name: Takes Recharge (1 Hour)
type: modifier
icon: backward-time
system:
  description: After each use it is spent for an hour.
  percent: -30
