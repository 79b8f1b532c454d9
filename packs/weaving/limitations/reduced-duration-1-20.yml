name: Reduced Duration (1/20)
type: modifier
icon: stopwatch
system:
  description: What would last a minute lasts three seconds.
  percent: -25
