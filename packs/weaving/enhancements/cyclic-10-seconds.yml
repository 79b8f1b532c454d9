name: Cyclic (10 Seconds)
type: modifier
icon: cycle
system:
  description: The damage comes again after ten seconds. Each level is one more repeat.
  percent: 50
  levelled: true
