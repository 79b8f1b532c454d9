name: Quarterstaff
type: weaponForm
icon: bo
system:
  description: It passes for a walking stick until it is needed.
  damage: 1d6
  damageType: crushing
  ability: str
  reach: 5
  vis: 20
  units: 240
