name: Sweeping Lash
type: technique
icon: whip
system:
  description: >-
    A low, heavy cord takes the legs from one foe within 20 feet. It does little harm, but leaves them prone
    for a round unless they save.
  mastery: Control
  level: 3
  range: 20
  units: 60
  dice:
    sides: 4
    perVis: 30
  damageType: crushing
  effects:
    - kind: condition
      condition: prone
      seconds: 6
