name: Wake the Fallen
type: weave
icon: raise-zombie
system:
  description: >-
    The last defence of a coven, and seldom within one voice’s power. Each witness adds a pip, up to
    three.


    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: control
      difficulty: moderate
    - skill: sense
      difficulty: difficult
    - skill: alter
      difficulty: veryDifficult
  targets: none
  seconds: 600
  needsLocus: true
  necromantic: true
  keptUp: action
  witnesses: 3
  effects:
    - kind: prose
      text: The coven’s buried dead rise and fight while the chant holds.
