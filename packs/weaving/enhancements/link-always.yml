name: Link (Always)
type: modifier
icon: linked-rings
system:
  description: It always goes off together with another power.
  percent: 10
