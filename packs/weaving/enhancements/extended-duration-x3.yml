name: Extended Duration (×3)
type: modifier
icon: hourglass
system:
  description: It lasts three times as long.
  percent: 20
