name: Spring Returns
type: spell
icon: flowers
system:
  description: >-
    You stamp once, and grass races outward through the mud and blood. Every friend whom it reaches
    draws breath as if waking on the first warm day of the year.
  discipline: Shamanism
  profile: shamanism
  aspects:
    - { name: The Cycle, discipline: Shamanism, subAspect: Life }
  base:
    name: Healing
    flat: 30
  modifiers:
    - { name: Cure Affliction, percent: 60 }
    - { name: Area Effect, percent: 50, levels: 2 }
    - { name: Selective Area, percent: 20 }
  talent: 3
  steppingStones:
    - Knit Flesh
    - Cleansing Smoke
  delivery:
    kind: direct
    range: 0
    area: 4
  effects:
    - { kind: heal, amount: 3d }
    - { kind: cure, condition: poisoned }
    - { kind: cure, condition: nausea }
