name: Bind Spirit
type: weave
icon: ghost
system:
  description: >-
    A lingering spirit is coaxed or forced into an altar. It goes free if the site is broken or its
    threshold crossed.


    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: control
      difficulty: easy
    - skill: sense
      difficulty: moderate
    - skill: alter
      difficulty: moderate
  resisted: true
  seconds: 60
  binding: true
  needsLocus: true
  necromantic: true
  takesTokens: true
  effects:
    - kind: condition
      condition: bound
    - kind: prose
      text: The spirit must stay at the site and answer when called.
