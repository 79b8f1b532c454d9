name: Guided
type: modifier
icon: arrow-scope
system:
  description: You steer it in flight, and ignore the penalty for range.
  percent: 50
