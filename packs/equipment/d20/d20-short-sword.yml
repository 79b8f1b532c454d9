name: Short Sword
type: weapon
icon: gladius
system:
  description: For close ranks and narrow stairs. Add its wielder's ability modifier to the damage.
  damage: 1d6
  damageType: piercing
  style: d20
