name: Substance Trail
type: technique
icon: earth-spit
system:
  description: >-
    Substance tears along the ground in a straight line, as far as you care to pay for, and strikes each
    creature standing on it.
  mastery: Control
  area: line
  range: 0
  units: 10
  dice:
    perVis: 30
  damageType: crushing
