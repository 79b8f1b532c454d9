name: Longsword
type: weaponForm
icon: broadsword
system:
  description: A soldier's blade, at a cost that a trained caster can carry.
  damage: 1d8
  damageType: cutting
  ability: str
  reach: 5
  vis: 25
  units: 320
