name: Preparation Required (8 Hours)
type: modifier
icon: candle-light
system:
  description: Each use needs eight hours of making ready.
  percent: -60
