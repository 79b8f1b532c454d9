name: Mind Control
type: advantage
icon: puppet
system:
  description: Someone who fails to resist with Will obeys you while you concentrate.
  flat: 50
