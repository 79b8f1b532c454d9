name: Calm Knot
type: spell
icon: triquetra
system:
  description: >-
    One unbroken line is pricked into the skin behind the ear. When it wakes, whatever reaches for the
    bearer’s mind must follow it round and round.
  discipline: Essence Carving
  profile: carving
  aspects:
    - { name: Protection, discipline: Essence Carving, subAspect: Living }
  base:
    name: Mind Shield
    perLevel: 4
    levels: 2
  modifiers:
    - { name: Extended Duration (×3), percent: 20 }
  basic: true
  delivery:
    kind: direct
    range: 0
  effects:
    - { kind: bonus, bonus: mind, amount: "2", seconds: 180 }
