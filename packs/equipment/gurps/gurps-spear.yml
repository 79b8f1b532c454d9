name: Spear
type: weapon
icon: stone-spear
system:
  description: Keeps trouble a yard further off. The damage is for ST 10.
  damage: 1d6
  damageType: impaling
  style: gurps
  skill: Spear
