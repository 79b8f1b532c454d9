name: Dissipation
type: modifier
icon: lightning-dissipation
system:
  description: Its area weakens with each yard from the centre.
  percent: -50
