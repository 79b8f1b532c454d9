name: Stun Baton
type: weapon
icon: flanged-mace
system:
  description: Knocks out where another weapon would wound.
  damage: 4D
  damageType: stun
  style: d6
  skill: Melee combat
