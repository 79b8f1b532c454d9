name: Based on HT
type: modifier
icon: heart-organ
system:
  description: The target resists with HT instead of Will.
  percent: 20
