name: Quarry Golem
type: npc
icon: rock-golem
system:
  notes: >-
    Stone that someone shaped and never released. It goes on cutting blocks, and treats whatever
    stands in the quarry as one.
  style: d20
  creature: true
  armour: 6
  hp:
    value: 76
    max: 76
  d20:
    mind: 0
    body: 5
    evade: -1
    initiative: -1
    skill: 7
items:
  - name: Fist
    type: weapon
    icon: punch
    system:
      damage: 2d8+5
      damageType: crushing
      style: d20
