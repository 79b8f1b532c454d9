name: Shard Burst
type: technique
icon: crystal-growth
system:
  description: >-
    Substance flies apart from you and cuts everyone that you choose within 15 feet. Each technique point in
    it, up to 3, adds 2 to its damage.
  mastery: Aggressor
  level: 2
  maxPoints: 3
  traits:
    poweredDamage: 2
  area: burst
  range: 15
  units: 120
  dice:
    perVis: 40
  damageType: cutting
