name: Mind Probe
type: advantage
icon: brain-leak
system:
  description: You draw the answer to a question from a mind that fails to resist with Will.
  flat: 20
