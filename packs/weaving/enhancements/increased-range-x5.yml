name: Increased Range (×5)
type: modifier
icon: telescope
system:
  description: It reaches five times as far.
  percent: 20
