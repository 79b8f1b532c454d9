name: Preparation Required (1 Minute)
type: modifier
icon: candle-light
system:
  description: Each use needs a minute of making ready.
  percent: -20
