name: Far Sight
type: weave
icon: crystal-ball
system:
  description: |-
    A bowl of ichor shows someone far away. The closer the tie, the clearer the picture.

    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: sense
      difficulty: stated
      tn: 12
      proximity: true
      relationship: true
  routable: true
  seconds: 60
  keptUp: action
  effects:
    - kind: prose
      text: The witch sees and hears what is around the target.
