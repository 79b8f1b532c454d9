name: Reduced Time
type: modifier
icon: stopwatch
system:
  description: Each level halves the time that its advantage takes to work.
  percent: 20
  levelled: true
