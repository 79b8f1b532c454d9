name: Bandit
type: npc
icon: bandit
system:
  notes: >-
    Robs travellers because the harvest failed. Fights while the odds are good, and runs once a
    friend falls.
  style: d20
  hp:
    value: 11
    max: 11
  d20:
    mind: 0
    body: 1
    evade: 1
    initiative: 1
    skill: 3
items:
  - from: equipment/d20-short-sword
    system:
      description: Notched, and taken from someone else.
      damage: 1d6+1
  - from: equipment/d20-light-crossbow
    system:
      description: Loosed once from cover, then dropped.
      damage: 1d8+1
  - from: equipment/d20-leather-armour
