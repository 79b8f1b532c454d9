name: Borrowed Thoughts
type: spell
icon: brain
system:
  description: >-
    You match your breath to a stranger’s until their thoughts run alongside yours. You taste their
    wine, and hear the password as they rehearse it.
  discipline: Mindshaping
  aspects:
    - { name: Empathy, discipline: Mindshaping, subAspect: Perception }
  base:
    name: Mind Reading
    flat: 30
  modifiers:
    - { name: Sensory, percent: 20 }
  delivery:
    kind: resisted
    resistedBy: mind
    range: 10
    lasting: true
  effects:
    - { kind: prose, text: "You hear the target’s surface thoughts, and share what they see, hear and feel." }
