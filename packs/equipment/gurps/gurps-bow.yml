name: Bow
type: weapon
icon: pocket-bow
system:
  description: A hunter's bow. Distance counts against the roll. The damage is for ST 10.
  damage: 1d6-1
  damageType: impaling
  style: gurps
  skill: Bow
  ranged: true
