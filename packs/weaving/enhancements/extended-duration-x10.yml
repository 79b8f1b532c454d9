name: Extended Duration (×10)
type: modifier
icon: hourglass
system:
  description: It lasts ten times as long.
  percent: 40
