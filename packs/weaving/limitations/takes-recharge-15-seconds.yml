name: Takes Recharge (15 Seconds)
type: modifier
icon: backward-time
system:
  description: After each use it is spent for fifteen seconds.
  percent: -20
