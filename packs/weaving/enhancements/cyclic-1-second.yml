name: Cyclic (1 Second)
type: modifier
icon: cycle
system:
  description: The damage comes again after a second. Each level is one more repeat.
  percent: 100
  levelled: true
