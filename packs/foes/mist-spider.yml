name: Mist Spider
type: npc
icon: hanging-spider
system:
  notes: >-
    Hangs above the path where the fog is thickest. Its bite puts prey to sleep, to be eaten fresh
    another day.
  style: d6
  creature: true
  d6:
    mind: 5
    body: 5
    evade: 12
    initiative: 12
    skill: 12
items:
  - name: Numbing Bite
    type: weapon
    icon: fangs
    system:
      damage: 4D
      damageType: stun
      style: d6
