name: Sleeper’s Mark
type: spell
icon: sleepy
system:
  description: >-
    A closed eye is pricked into your palm, or the palm of a friend. One handshake later, somebody needs
    catching.
  discipline: Essence Carving
  profile: carving
  aspects:
    - { name: Aggression, discipline: Essence Carving, subAspect: Living }
  base:
    name: Affliction
    perLevel: 10
    levels: 1
  modifiers:
    - { name: Sleep, percent: 150 }
  delivery:
    kind: resisted
    resistedBy: body
    range: 0
  effects:
    - { kind: condition, condition: asleep, seconds: 60 }
