name: Symbol Drawing
type: gurpsSkill
icon: pentacle
system:
  description: >-
    Drawing signs that hold essence. It draws circles and prepares carvings; without it, Shamanism and
    carving are at −2.
  attribute: iq
  difficulty: hard
