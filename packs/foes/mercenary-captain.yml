name: Mercenary Captain
type: npc
icon: barbute
system:
  notes: >-
    Has buried casters before. Spreads the company out, waits for the Vis to run low, and will hear
    a better offer.
  style: d20
  hp:
    value: 52
    max: 52
  d20:
    mind: 2
    body: 4
    evade: 1
    initiative: 1
    skill: 6
items:
  - from: equipment/d20-longsword
    system:
      description: Plain and well kept.
      damage: 1d8+4
  - from: equipment/d20-chain-shirt
  - from: equipment/d20-shield
