name: Crossbow
type: weapon
icon: crossbow
system:
  description: Slow to wind, and quick to learn. The damage is for ST 10.
  damage: 1d6+2
  damageType: impaling
  style: gurps
  skill: Crossbow
  ranged: true
