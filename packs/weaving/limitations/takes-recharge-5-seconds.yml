name: Takes Recharge (5 Seconds)
type: modifier
icon: backward-time
system:
  description: After each use it is spent for five seconds.
  percent: -10
