name: Iron
type: substance
icon: metal-bar
system:
  description: It takes an edge and keeps it. Weapons shaped from it deal +1 damage.
  traits:
    weaponDamage: 1
