name: Residue Wraith
type: npc
icon: ghost
system:
  notes: >-
    Gathers where too much was woven too quickly. It drifts toward whoever carries the most residue,
    and feeds on their strength.
  style: gurps
  creature: true
  hp:
    value: 8
    max: 8
  gurps:
    mind: 13
    body: 10
    evade: 10
    initiative: 6.5
    skill: 13
items:
  - name: Chill Touch
    type: weapon
    icon: claw-slashes
    system:
      damage: 1d6
      damageType: fatigue
      style: gurps
