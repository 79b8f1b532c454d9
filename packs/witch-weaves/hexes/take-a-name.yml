name: Take a Name
type: weave
icon: wax-seal
system:
  description: >-
    A scrap of someone’s life is pressed into wax until it gives up their name. For a day they find the
    witch hard to refuse.


    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: sense
      difficulty: moderate
      relationship: true
    - skill: alter
      difficulty: easy
  resisted: true
  routable: true
  seconds: 60
  takesTokens: true
  effects:
    - kind: bonus
      bonus: mind
      amount: "-3"
      seconds: 86400
    - kind: prose
      text: The witch learns the name that the target answers to.
