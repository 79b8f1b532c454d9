name: Dominion
type: spell
icon: puppet
system:
  description: >-
    You find the place where someone keeps their loyalties and move yourself to the top. For half an
    hour your wishes feel like their own best ideas, and afterwards they remember everything.
  discipline: Mindshaping
  aspects:
    - { name: Manipulation, discipline: Mindshaping, subAspect: Transformation }
  base:
    name: Mind Control
    flat: 50
  modifiers:
    - { name: Independent, percent: 70 }
    - { name: Extended Duration (×30), percent: 60 }
  talent: 3
  steppingStones:
    - Fuddle
    - Slumber
  delivery:
    kind: resisted
    resistedBy: mind
    range: 10
  effects:
    - { kind: condition, condition: charmed, seconds: 1800 }
    - {
        kind: prose,
        text: The target obeys you. An order against their life or their principles lets them resist again.,
      }
