name: Leatherworking
type: gurpsSkill
icon: animal-hide
system:
  description: Cutting and tooling hide. It can support a carving on leather.
  attribute: dx
  difficulty: easy
