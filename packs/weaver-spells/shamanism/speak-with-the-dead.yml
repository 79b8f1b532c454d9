name: Speak with the Dead
type: spell
icon: candle-skull
system:
  description: >-
    You wet your ears with blood, and the muttering at the edge of things becomes speech. The dead saw a
    great deal, and few have been asked about it.
  discipline: Shamanism
  profile: shamanism
  aspects:
    - { name: Piercing the Veil, discipline: Shamanism, subAspect: Spirit Conversing }
  base:
    name: Medium
    flat: 10
  basic: true
  delivery:
    kind: direct
    range: 0
    lasting: true
  effects:
    - {
        kind: prose,
        "on": self,
        text: "You notice the spirits nearby and can talk with them. They choose whether to answer, and whether to lie.",
      }
