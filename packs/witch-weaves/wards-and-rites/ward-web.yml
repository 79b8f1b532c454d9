name: Ward-Web
type: weave
icon: spider-web
system:
  description: |-
    Threads too fine to see are strung over a way in. The witch feels them stir when a stranger crosses.

    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: sense
      difficulty: easy
    - skill: alter
      difficulty: easy
  targets: none
  seconds: 600
  ward: true
  takesTokens: true
  effects:
    - kind: prose
      text: The web lets the bearer of a keyed token pass in silence.
