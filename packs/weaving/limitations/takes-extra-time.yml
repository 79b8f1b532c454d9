name: Takes Extra Time
type: modifier
icon: snail
system:
  description: Each level doubles the time that its advantage takes to work.
  percent: -10
  levelled: true
