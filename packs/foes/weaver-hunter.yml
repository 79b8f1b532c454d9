name: Weaver Hunter
type: npc
icon: hunter-eyes
system:
  notes: Follows residue as a hound follows blood. Shoots from far off, while the quarry is meditating.
  style: gurps
  hp:
    value: 12
    max: 12
  gurps:
    mind: 14
    body: 12
    evade: 10
    initiative: 6.25
    skill: 15
items:
  - from: equipment/gurps-crossbow
    system:
      description: Wound with a crank, and sighted with care.
      damage: 1d6+3
  - from: equipment/gurps-knife
    system:
      description: For finishing the work.
      damage: 1d6-1
      level: 13
  - from: equipment/gurps-leather-jerkin
