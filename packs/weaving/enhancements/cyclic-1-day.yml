name: Cyclic (1 Day)
type: modifier
icon: cycle
system:
  description: The damage comes again after a day. Each level is one more repeat.
  percent: 10
  levelled: true
