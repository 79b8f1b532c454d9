name: Fold the Road
type: spell
icon: teleport
system:
  description: >-
    You take the land by two corners and bring them together. One step carries three of you over, and
    the miles spring back behind.
  discipline: Aethermancy
  aspects:
    - { name: Space, discipline: Aethermancy, subAspect: Spatial Manipulation }
  base:
    name: Warp
    flat: 100
  modifiers:
    - { name: Affects Others, percent: 50, levels: 2 }
  talent: 3
  steppingStones:
    - Far Eye
    - Bent Distance
  delivery:
    kind: direct
    range: 0
    area: 1
  effects:
    - {
        kind: prose,
        text: "Roll IQ, at a penalty that the GM sets for distance. On a success, you and up to two companions arrive at a place that you can see or know well.",
      }
