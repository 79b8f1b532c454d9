name: Mending Mark
type: spell
icon: heart-plus
system:
  description: >-
    You tattoo a row of stitches over the heart, against a wound that has not happened yet. On the day,
    they crawl to where they are needed and pull tight.
  discipline: Essence Carving
  profile: carving
  aspects:
    - { name: Protection, discipline: Essence Carving, subAspect: Living }
  base:
    name: Healing
    flat: 30
  modifiers:
    - { name: Injuries Only, percent: -20 }
  delivery:
    kind: direct
    range: 0
  effects:
    - { kind: heal, amount: 3d }
