name: Waters of Mending
type: weave
icon: healing
system:
  description: |-
    Ichor stirred into water closes one level of wounds.

    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: control
      difficulty: easy
    - skill: alter
      difficulty: moderate
  seconds: 60
  effects:
    - kind: heal
      amount: "1"
