name: Reduced Duration (1/6)
type: modifier
icon: stopwatch
system:
  description: What would last a minute lasts ten seconds.
  percent: -15
