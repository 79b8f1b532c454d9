name: Independent
type: modifier
icon: breaking-chain
system:
  description: Mind Control holds without your concentration.
  percent: 70
