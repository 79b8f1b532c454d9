name: Mace
type: weaponForm
icon: flanged-mace
system:
  description: A weight on a short haft, with no edge to keep true.
  damage: 1d6
  damageType: crushing
  ability: str
  reach: 5
  vis: 20
  units: 240
