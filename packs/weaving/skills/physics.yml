name: Physics
type: gurpsSkill
icon: pendulum-swing
system:
  description: How heat, light and motion behave. It can support spells of Energy and Forces.
  attribute: iq
  difficulty: veryHard
