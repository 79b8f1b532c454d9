name: Cave Bear
type: npc
icon: bear-head
system:
  notes: Wants its cave back. It rears and roars for a turn before it charges, and does not chase far.
  style: gurps
  creature: true
  armour: 2
  hp:
    value: 22
    max: 22
  gurps:
    mind: 11
    body: 13
    evade: 9
    initiative: 6
    skill: 13
items:
  - name: Claws
    type: weapon
    icon: claws
    system:
      damage: 2d6
      damageType: crushing
      style: gurps
  - name: Bite
    type: weapon
    icon: fangs
    system:
      damage: 2d6-1
      damageType: cutting
      style: gurps
      level: 11
