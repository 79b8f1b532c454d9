name: Cosmic (Lingering)
type: modifier
icon: galaxy
system:
  description: What it leaves behind cannot be undone by ordinary means.
  percent: 100
