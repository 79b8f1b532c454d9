name: Empowered Substance Spike
type: technique
icon: spiky-explosion
system:
  description: >-
    The spike, drawn out into a lance as long as you like. Everyone on the line shares its force, so it is
    at its worst against one foe alone.
  mastery: Aggressor
  level: 5
  area: line
  range: 0
  units: 5
  dice:
    count: 3
    sides: 10
    perVis: 10
    least: 0
  damageType: piercing
  split: true
  unavoidable: true
