name: Cyclic (1 Hour)
type: modifier
icon: cycle
system:
  description: The damage comes again after an hour. Each level is one more repeat.
  percent: 20
  levelled: true
