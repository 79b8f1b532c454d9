name: Herb Lore
type: gurpsSkill
icon: herbs-bundle
system:
  description: The hidden virtues of plants. It can support spells of the Cycle.
  attribute: iq
  difficulty: veryHard
