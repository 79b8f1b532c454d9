name: Clan Raider
type: npc
icon: tribal-mask
system:
  notes: >-
    Knows what a lock of hair can do, and so burns every clipping. Goes for the singers before the
    witch who leads them.
  style: d6
  d6:
    mind: 8
    body: 10
    evade: 10
    initiative: 9
    skill: 13
items:
  - from: equipment/d6-spear
    system:
      description: Barbed, and bound with sinew.
      damage: 5D
  - from: equipment/d6-bow
    system:
      level: 11
  - from: equipment/d6-cured-hides
