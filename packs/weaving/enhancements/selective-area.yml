name: Selective Area
type: modifier
icon: select
system:
  description: You choose who in its area is affected.
  percent: 20
