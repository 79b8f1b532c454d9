name: Ironbark Rune
type: spell
icon: tree-face
system:
  description: >-
    Growth rings are inked around the forearm, one inside another. At the trigger they spread over the
    whole body and harden like seasoned oak.
  discipline: Essence Carving
  profile: carving
  aspects:
    - { name: Protection, discipline: Essence Carving, subAspect: Living }
  base:
    name: Damage Resistance
    perLevel: 5
    levels: 3
  modifiers:
    - { name: Extended Duration (×10), percent: 40 }
  delivery:
    kind: direct
    range: 0
  effects:
    - { kind: bonus, bonus: armour, amount: "3", seconds: 600 }
