name: Purified Emanation
type: technique
icon: aura
system:
  description: >-
    Your Vis runs clear and nothing of it is wasted. You gain +5 Arcane, and 50 Vis capacity at Aggressor
    level 2 and at each level after it.
  kind: passive
  mastery: Aggressor
  level: 2
  traits:
    arcane: 5
  capacityPerLevel: 50
