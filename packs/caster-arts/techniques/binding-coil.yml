name: Binding Coil
type: technique
icon: spiral-thrust
system:
  description: >-
    Substance winds round one foe within 30 feet and sets hard. It does no damage, but binds them for two
    rounds unless they save.
  mastery: Control
  level: 5
  units: 150
  dice:
    count: 0
    least: 0
  effects:
    - kind: condition
      condition: bound
      seconds: 12
