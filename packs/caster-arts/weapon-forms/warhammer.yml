name: Warhammer
type: weaponForm
icon: warhammer
system:
  description: Most of its substance is packed into the head.
  damage: 1d8
  damageType: crushing
  ability: str
  reach: 5
  vis: 25
  units: 320
