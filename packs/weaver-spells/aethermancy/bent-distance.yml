name: Bent Distance
type: spell
icon: vortex
system:
  description: >-
    You tuck a few spare inches into the air around a friend. Blows that were well judged fall just
    short.
  discipline: Aethermancy
  aspects:
    - { name: Space, discipline: Aethermancy, subAspect: Spatial Manipulation }
  base:
    name: Enhanced Dodge
    perLevel: 15
    levels: 1
  modifiers:
    - { name: Affects Others, percent: 50 }
  delivery:
    kind: direct
    range: 0
  effects:
    - { kind: bonus, bonus: evade, amount: "2" }
