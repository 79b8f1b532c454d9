name: Astronomy
type: gurpsSkill
icon: star-formation
system:
  description: The motions of the sky. It can support spells of Time and Space.
  attribute: iq
  difficulty: hard
