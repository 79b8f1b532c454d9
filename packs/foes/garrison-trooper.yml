name: Garrison Trooper
type: npc
icon: visored-helm
system:
  notes: >-
    Posted far from home and told that witches are a story. Holds a line well, and has no idea what
    to do about mist.
  style: d6
  d6:
    mind: 6
    body: 7
    evade: 9
    initiative: 6
    skill: 12
items:
  - from: equipment/d6-blaster-rifle
  - from: equipment/d6-stun-baton
    system:
      level: 9
  - from: equipment/d6-padded-vest
