name: Knife
type: weapon
icon: plain-dagger
system:
  description: Strength and one die more. The damage is for Strength 2D.
  damage: 3D
  damageType: cutting
  style: d6
  skill: Melee combat
