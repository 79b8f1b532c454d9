name: Mace
type: weapon
icon: flanged-mace
system:
  description: Never needs sharpening. Add its wielder's ability modifier to the damage.
  damage: 1d6
  damageType: crushing
  style: d20
