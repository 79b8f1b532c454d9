name: Shortbow
type: weapon
icon: pocket-bow
system:
  description: Can be drawn from the saddle. Add its wielder's ability modifier to the damage.
  damage: 1d6
  damageType: piercing
  style: d20
  ranged: true
