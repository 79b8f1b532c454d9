name: Blaster Rifle
type: weapon
icon: laser-blast
system:
  description: A trooper's long arm. Absorb/Dissipate Energy can answer it.
  damage: 5D
  damageType: energy
  style: d6
  skill: Blaster
  ranged: true
