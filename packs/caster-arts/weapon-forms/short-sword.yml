name: Short Sword
type: weaponForm
icon: gladius
system:
  description: The form that casters are taught on, and against which the others are priced.
  damage: 1d6
  damageType: piercing
  ability: dex
  reach: 5
  vis: 20
  units: 240
