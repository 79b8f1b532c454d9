name: Vanishing Mark
type: spell
icon: invisible-face
system:
  description: >-
    This tattoo is hard to finish, because you keep losing your place. When it wakes it fades away, and
    takes its bearer with it.
  discipline: Essence Carving
  profile: carving
  aspects:
    - { name: Utility, discipline: Essence Carving, subAspect: Living }
  base:
    name: Invisibility
    flat: 40
  modifiers:
    - { name: Extended Duration (×3), percent: 20 }
  delivery:
    kind: direct
    range: 0
  effects:
    - { kind: condition, condition: invisible, seconds: 180 }
