name: Increased Range (×2)
type: modifier
icon: telescope
system:
  description: It reaches twice as far.
  percent: 10
