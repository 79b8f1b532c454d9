name: Aethermancy
type: discipline
icon: magic-portal
system:
  description: "The weaving of what the world is laid upon: time, space and raw essence itself."
  profile: standard
