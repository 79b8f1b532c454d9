name: Club
type: weapon
icon: wood-club
system:
  description: A length of anything heavy. The damage is for Strength 2D.
  damage: 3D
  damageType: crushing
  style: d6
  skill: Melee combat
