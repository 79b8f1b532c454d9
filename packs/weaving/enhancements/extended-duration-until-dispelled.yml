name: Extended Duration (Until Dispelled)
type: modifier
icon: infinity
system:
  description: It lasts until someone meets a condition that you set, or dispels it.
  percent: 150
