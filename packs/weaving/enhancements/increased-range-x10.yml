name: Increased Range (×10)
type: modifier
icon: telescope
system:
  description: It reaches ten times as far.
  percent: 30
