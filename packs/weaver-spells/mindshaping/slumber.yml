name: Slumber
type: spell
icon: night-sleep
system:
  description: >-
    You hum three falling notes, and a mind remembers how tired it is. The sentry is snoring before his
    spear hits the floor.
  discipline: Mindshaping
  aspects:
    - { name: Manipulation, discipline: Mindshaping, subAspect: Modification }
  base:
    name: Affliction
    perLevel: 10
    levels: 1
  modifiers:
    - { name: Malediction (Near), percent: 100 }
    - { name: Based on Will, percent: 20 }
    - { name: Sleep, percent: 150 }
  delivery:
    kind: resisted
    resistedBy: mind
    range: 10
  effects:
    - { kind: condition, condition: asleep, seconds: 60 }
