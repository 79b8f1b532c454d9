name: Extended Duration (×100)
type: modifier
icon: hourglass
system:
  description: It lasts a hundred times as long.
  percent: 80
