name: Spear
type: weapon
icon: barbed-spear
system:
  description: Tipped with bone or salvaged hull plate. The damage is for Strength 2D.
  damage: 3D+2
  damageType: impaling
  style: d6
  skill: Melee combat
