name: Spear
type: weaponForm
icon: barbed-spear
system:
  description: "For thrusting only: it would re-absorb the moment that it was thrown."
  damage: 1d6
  damageType: piercing
  ability: str
  reach: 5
  vis: 20
  units: 240
