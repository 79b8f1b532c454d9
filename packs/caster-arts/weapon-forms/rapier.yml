name: Rapier
type: weaponForm
icon: piercing-sword
system:
  description: Long and thin, for a quick wrist and a steady flow of Vis.
  damage: 1d8
  damageType: piercing
  ability: dex
  reach: 5
  vis: 25
  units: 320
