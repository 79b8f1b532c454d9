name: Broadsword
type: weapon
icon: broadsword
system:
  description: A soldier's blade, swung with one hand. The damage is for ST 10.
  damage: 1d6+1
  damageType: cutting
  style: gurps
  skill: Broadsword
