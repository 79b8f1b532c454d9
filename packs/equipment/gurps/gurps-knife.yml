name: Knife
type: weapon
icon: bowie-knife
system:
  description: Small enough to forget about until it is needed. The damage is for ST 10.
  damage: 1d6-2
  damageType: impaling
  style: gurps
  skill: Knife
