name: Dagger
type: weapon
icon: plain-dagger
system:
  description: Fits in a boot. Add its wielder's ability modifier to the damage.
  damage: 1d4
  damageType: piercing
  style: d20
