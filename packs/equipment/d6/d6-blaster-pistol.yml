name: Blaster Pistol
type: weapon
icon: ray-gun
system:
  description: A sidearm. Absorb/Dissipate Energy can answer it.
  damage: 4D
  damageType: energy
  style: d6
  skill: Blaster
  ranged: true
