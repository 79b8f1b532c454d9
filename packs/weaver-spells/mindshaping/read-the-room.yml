name: Read the Room
type: spell
icon: semi-closed-eye
system:
  description: >-
    Feelings reach you as faint smells: fear is vinegar, and greed is warm copper. A liar seldom smells
    like the story being told.
  discipline: Mindshaping
  aspects:
    - { name: Empathy, discipline: Mindshaping, subAspect: Perception }
  base:
    name: Empathy (Sensitive)
    flat: 5
  basic: true
  delivery:
    kind: direct
    range: 0
    lasting: true
  effects:
    - {
        kind: prose,
        "on": self,
        text: "On meeting someone, roll IQ−3 to learn their mood and whether they mean what they say.",
      }
