name: Hearthstone
type: spell
icon: fireplace
system:
  description: >-
    A roof, a bowl and a bed are cut into a flat river stone. Those who lay a hand on it rise as if from
    supper and a night under blankets.
  discipline: Essence Carving
  profile: carving
  aspects:
    - { name: Utility, discipline: Essence Carving, subAspect: Unliving }
  base:
    name: Healing
    flat: 30
  modifiers:
    - { name: Restores Energy, percent: 0 }
    - { name: Area Effect, percent: 50 }
  delivery:
    kind: direct
    range: 0
    area: 2
  effects:
    - { kind: restore, pool: fp, amount: 2d }
