name: Glaive
type: weaponForm
icon: glaive
system:
  description: A blade on a pole, which keeps a foe 10 feet away.
  damage: 1d10
  damageType: cutting
  ability: str
  reach: 10
  vis: 35
  units: 400
