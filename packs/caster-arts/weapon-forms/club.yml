name: Club
type: weaponForm
icon: wood-club
system:
  description: The first shape that any pupil manages.
  damage: 1d4
  damageType: crushing
  ability: str
  reach: 5
  vis: 15
  units: 160
