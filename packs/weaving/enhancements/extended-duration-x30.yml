name: Extended Duration (×30)
type: modifier
icon: hourglass
system:
  description: It lasts thirty times as long.
  percent: 60
