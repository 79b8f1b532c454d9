name: Glass
type: substance
icon: shattered-glass
system:
  description: Light in the hand and hard to see coming. Weapons shaped from it have +1 to hit.
  traits:
    weaponAttack: 1
