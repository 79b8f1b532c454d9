name: Masonry
type: gurpsSkill
icon: stone-crafting
system:
  description: Dressing and laying stone. It can support a carving on rock or wall.
  attribute: iq
  difficulty: easy
