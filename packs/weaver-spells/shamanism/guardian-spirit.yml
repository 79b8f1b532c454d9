name: Guardian Spirit
type: spell
icon: ghost-ally
system:
  description: >-
    You call up a friend’s grandmother and explain the situation. She stands before them like a heat
    haze, slapping aside blades and hungry ghosts alike.
  discipline: Shamanism
  profile: shamanism
  aspects:
    - { name: Piercing the Veil, discipline: Shamanism, subAspect: Spirit Summoning }
  base:
    name: Damage Resistance
    perLevel: 5
    levels: 2
  modifiers:
    - { name: Affects Others, percent: 50 }
    - { name: Force Field, percent: 20 }
    - { name: Affects Insubstantial, percent: 20 }
  delivery:
    kind: direct
    range: 0
  effects:
    - { kind: bonus, bonus: armour, amount: "2" }
