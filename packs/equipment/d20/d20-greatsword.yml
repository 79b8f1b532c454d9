name: Greatsword
type: weapon
icon: two-handed-sword
system:
  description: Takes both hands and some room. Add its wielder's ability modifier to the damage.
  damage: 2d6
  damageType: cutting
  style: d20
