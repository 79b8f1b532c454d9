name: Extended Duration (Permanent)
type: modifier
icon: infinity
system:
  description: It never wears off.
  percent: 300
