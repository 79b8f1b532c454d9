name: Substance Spike
type: technique
icon: stone-spear
system:
  description: >-
    A point of substance leaps at one foe within 30 feet. Nobody without Vis of their own is quick enough to
    get out of its way.
  mastery: Control
  level: 3
  damageType: piercing
  unavoidable: true
