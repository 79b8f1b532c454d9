name: Cyclic (1 Minute)
type: modifier
icon: cycle
system:
  description: The damage comes again after a minute. Each level is one more repeat.
  percent: 40
  levelled: true
