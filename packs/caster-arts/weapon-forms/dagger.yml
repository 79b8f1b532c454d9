name: Dagger
type: weaponForm
icon: plain-dagger
system:
  description: A hand's length of point, cheap enough to hold through a long fight.
  damage: 1d4
  damageType: piercing
  ability: dex
  reach: 5
  vis: 15
  units: 160
