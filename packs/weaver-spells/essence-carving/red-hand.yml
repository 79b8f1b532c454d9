name: Red Hand
type: spell
icon: mailed-fist
system:
  description: >-
    A bull’s horns are tattooed across the knuckles. When they flush red, every blow lands with the
    whole animal behind it.
  discipline: Essence Carving
  profile: carving
  aspects:
    - { name: Aggression, discipline: Essence Carving, subAspect: Living }
  base:
    name: Striking ST
    perLevel: 5
    levels: 4
  modifiers:
    - { name: Extended Duration (×3), percent: 20 }
  delivery:
    kind: direct
    range: 0
  effects:
    - { kind: bonus, bonus: damage, amount: "2", seconds: 180 }
