name: Link (Optional)
type: modifier
icon: linked-rings
system:
  description: It goes off with another power or alone, as you choose.
  percent: 20
