name: Knit Flesh
type: spell
icon: healing
system:
  description: >-
    You hold a wound shut and hurry it through a month of mending. The scar comes up on your own skin,
    smaller than it should be.
  discipline: Shamanism
  profile: shamanism
  aspects:
    - { name: The Cycle, discipline: Shamanism, subAspect: Life }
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
