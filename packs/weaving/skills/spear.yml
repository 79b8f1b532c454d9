name: Spear
type: gurpsSkill
icon: stone-spear
system:
  description: Fighting with a point on a pole.
  attribute: dx
  difficulty: average
