name: Area Effect
type: modifier
icon: fire-zone
system:
  description: It fills a radius of 2 yards, doubled for each level after the first.
  percent: 50
  levelled: true
