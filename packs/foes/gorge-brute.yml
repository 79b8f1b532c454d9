name: Gorge Brute
type: npc
icon: troglodyte
system:
  notes: >-
    As tall as a house and slower than it looks. A coven that tames one is left in peace by its
    neighbours.
  style: d6
  creature: true
  armour: 3
  d6:
    mind: 12
    body: 18
    evade: 6
    initiative: 4
    skill: 12
items:
  - name: Claws
    type: weapon
    icon: claws
    system:
      damage: 7D
      damageType: cutting
      style: d6
  - name: Bite
    type: weapon
    icon: fangs
    system:
      damage: 8D
      damageType: impaling
      style: d6
      level: 9
