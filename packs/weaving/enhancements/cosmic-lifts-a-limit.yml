name: Cosmic (Lifts a Limit)
type: modifier
icon: galaxy
system:
  description: It escapes one restriction that is built into its advantage.
  percent: 50
