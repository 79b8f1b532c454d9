name: Step Unseen
type: weave
icon: shadow-follower
system:
  description: |-
    For a breath or two the world bends around the witch. She still leaves tracks.

    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: control
      difficulty: easy
    - skill: sense
      difficulty: easy
  targets: none
  veil: true
  effects:
    - kind: condition
      condition: invisible
      "on": self
      seconds: 10
    - kind: prose
      text: The witch moves up to ten metres, from cover to cover.
