name: Bow
type: weapon
icon: high-shot
system:
  description: Silent, and needs no power cell.
  damage: 2D+2
  damageType: impaling
  style: d6
  skill: Bows
  ranged: true
