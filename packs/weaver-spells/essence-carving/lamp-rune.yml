name: Lamp Rune
type: spell
icon: lantern-flame
system:
  description: >-
    Every apprentice begins with this little rayed circle. It gives back the daylight in which it was
    carved, under water or in a gale.
  discipline: Essence Carving
  profile: carving
  aspects:
    - { name: Utility, discipline: Essence Carving, subAspect: Unliving }
  base:
    name: Create (Specific)
    perLevel: 5
    levels: 1
  modifiers:
    - { name: Extended Duration (×10), percent: 40 }
  basic: true
  delivery:
    kind: direct
    range: 0
  effects:
    - { kind: prose, text: The carving shines as brightly as a lantern for ten minutes. }
