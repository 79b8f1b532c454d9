name: Naturalist
type: gurpsSkill
icon: oak-leaf
system:
  description: The ways of beasts, plants and weather. It can support Shamanism.
  attribute: iq
  difficulty: hard
