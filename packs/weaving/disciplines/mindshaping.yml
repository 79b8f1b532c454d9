name: Mindshaping
type: discipline
icon: psychic-waves
system:
  description: The weaving of thought and feeling, whether to share in them or to bend them.
  profile: standard
