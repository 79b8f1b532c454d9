name: Axe
type: weapon
icon: battle-axe
system:
  description: For firewood by day. The damage is for ST 10.
  damage: 1d6+2
  damageType: cutting
  style: gurps
  skill: Axe/Mace
