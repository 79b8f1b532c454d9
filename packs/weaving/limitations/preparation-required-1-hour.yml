name: Preparation Required (1 Hour)
type: modifier
icon: candle-light
system:
  description: Each use needs an hour of making ready.
  percent: -50
