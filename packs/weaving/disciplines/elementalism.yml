name: Elementalism
type: discipline
icon: fire-ring
system:
  description: The weaving of the physical world, through its energy, its matter and the forces that move them.
  profile: standard
