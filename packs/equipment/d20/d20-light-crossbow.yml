name: Light Crossbow
type: weapon
icon: crossbow
system:
  description: One bolt a turn. Add its wielder's ability modifier to the damage.
  damage: 1d8
  damageType: piercing
  style: d20
  ranged: true
