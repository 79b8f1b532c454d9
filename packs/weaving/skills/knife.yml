name: Knife
type: gurpsSkill
icon: bowie-knife
system:
  description: Fighting with a short blade.
  attribute: dx
  difficulty: easy
