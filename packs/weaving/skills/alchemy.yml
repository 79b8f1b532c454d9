name: Alchemy
type: gurpsSkill
icon: round-bottom-flask
system:
  description: How substances change one another. It can support spells of Matter.
  attribute: iq
  difficulty: veryHard
