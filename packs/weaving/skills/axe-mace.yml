name: Axe/Mace
type: gurpsSkill
icon: flat-hammer
system:
  description: Fighting with a hatchet, hammer or club in one hand.
  attribute: dx
  difficulty: average
