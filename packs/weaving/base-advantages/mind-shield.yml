name: Mind Shield
type: advantage
icon: brain-freeze
system:
  description: Each level is +1 to resist anything that attacks the mind.
  perLevel: 4
