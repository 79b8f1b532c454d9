name: Shamanism
type: discipline
icon: totem-mask
system:
  description: >-
    The weaving of life, death and what lies past both. Its spells cost HP, draw more notice than
    others, and are cast at −2 without a point in Symbol Drawing.
  profile: shamanism
