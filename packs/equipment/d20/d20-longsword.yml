name: Longsword
type: weapon
icon: broadsword
system:
  description: Steel that costs no Vis to uphold. Add its wielder's ability modifier to the damage.
  damage: 1d8
  damageType: cutting
  style: d20
