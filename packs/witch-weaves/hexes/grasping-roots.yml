name: Grasping Roots
type: weave
icon: root-tip
system:
  description: |-
    Cords of ichor rise like roots and hold whoever cannot will them away.

    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: sense
      difficulty: veryEasy
    - skill: alter
      difficulty: easy
      proximity: true
  resisted: true
  targets: several
  keptUp: action
  effects:
    - kind: condition
      condition: bound
