name: Borrowed Will
type: weave
icon: puppet
system:
  description: |-
    The witch wears another’s will like a glove. The Book of Law forbids it.

    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: control
      difficulty: easy
    - skill: sense
      difficulty: moderate
      proximity: true
      relationship: true
    - skill: alter
      difficulty: opposed
  resisted: true
  routable: true
  coercive: true
  keptUp: action
  effects:
    - kind: condition
      condition: charmed
    - kind: prose
      text: The target obeys plain commands that would not kill them.
