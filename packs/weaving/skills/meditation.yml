name: Meditation
type: gurpsSkill
icon: meditation
system:
  description: Stilling the mind. A high level brings back more ER each hour and sheds more residue each night.
  attribute: will
  difficulty: hard
