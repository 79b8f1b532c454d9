name: Dread Visage
type: spell
icon: terror
system:
  description: >-
    For a moment you wear the face that each onlooker feared as a child. Friends would do well to shut
    their eyes.
  discipline: Mindshaping
  aspects:
    - { name: Manipulation, discipline: Mindshaping, subAspect: Modification }
  base:
    name: Terror
    flat: 30
  modifiers:
    - { name: Area Effect, percent: 50 }
  delivery:
    kind: resisted
    resistedBy: mind
    range: 0
    area: 2
  effects:
    - { kind: condition, condition: frightened, seconds: 60 }
    - { kind: prose, text: The frightened back away from you if they can. }
