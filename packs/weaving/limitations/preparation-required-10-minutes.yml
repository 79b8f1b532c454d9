name: Preparation Required (10 Minutes)
type: modifier
icon: candle-light
system:
  description: Each use needs ten minutes of making ready.
  percent: -30
