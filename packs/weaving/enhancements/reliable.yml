name: Reliable
type: modifier
icon: check-mark
system:
  description: Each level is +1 to any roll that its advantage calls for. It does not help the casting roll.
  percent: 5
  levelled: true
