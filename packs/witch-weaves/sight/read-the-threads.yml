name: Read the Threads
type: weave
icon: sewing-string
system:
  description: |-
    A Seer lets knotted cords fall, and reads how they lie.

    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: control
      difficulty: easy
    - skill: sense
      difficulty: difficult
  targets: none
  seconds: 600
  takesTokens: true
  effects:
    - kind: bonus
      bonus: initiative
      amount: "3"
      "on": self
      seconds: 86400
    - kind: prose
      text: The GM gives one true omen about the coming day.
