name: Wolf
type: npc
icon: wolf-head
system:
  notes: One shows itself while the pack circles behind. Fire drives it off.
  style: d20
  creature: true
  armour: 1
  hp:
    value: 11
    max: 11
  d20:
    mind: 1
    body: 1
    evade: 2
    initiative: 2
    skill: 4
items:
  - name: Bite
    type: weapon
    icon: fangs
    system:
      damage: 2d4+2
      damageType: piercing
      style: d20
