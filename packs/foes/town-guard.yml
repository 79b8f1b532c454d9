name: Town Guard
type: npc
icon: guards
system:
  notes: Shouts first, and whistles for three more. Would rather take a weaver's name than fight one.
  style: gurps
  hp:
    value: 11
    max: 11
  gurps:
    mind: 10
    body: 11
    evade: 8
    initiative: 5.25
    skill: 12
items:
  - from: equipment/gurps-spear
  - from: equipment/gurps-crossbow
    system:
      level: 11
  - from: equipment/gurps-boiled-leather
