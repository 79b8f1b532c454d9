name: Chorus of Pain
type: spell
icon: screaming
system:
  description: >-
    You join your enemies’ minds for an instant, and each feels every wound that the others ever took.
    Veterans make it much worse.
  discipline: Mindshaping
  aspects:
    - { name: Empathy, discipline: Mindshaping, subAspect: Connection }
  base:
    name: Affliction
    perLevel: 10
    levels: 1
  modifiers:
    - { name: Malediction (Near), percent: 100 }
    - { name: Based on Will, percent: 20 }
    - { name: Terrible Pain, percent: 60 }
    - { name: Area Effect, percent: 50, levels: 2 }
    - { name: Selective Area, percent: 20 }
  talent: 3
  steppingStones:
    - Silent Word
    - Borrowed Thoughts
  delivery:
    kind: resisted
    resistedBy: mind
    range: 10
    area: 4
  effects:
    - { kind: condition, condition: terriblePain, seconds: 60 }
