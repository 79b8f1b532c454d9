name: Wither
type: spell
icon: dead-wood
system:
  description: >-
    You point, and autumn comes to one living thing. Skin dries and sinew slackens beneath armour that
    shows no mark.
  discipline: Shamanism
  profile: shamanism
  aspects:
    - { name: The Cycle, discipline: Shamanism, subAspect: Death }
  base:
    name: Innate Attack (Toxic)
    perLevel: 4
    levels: 2
  modifiers:
    - { name: Malediction (Near), percent: 100 }
    - { name: Based on HT, percent: 20 }
  delivery:
    kind: resisted
    resistedBy: body
    range: 10
  effects:
    - { kind: damage, amount: 2d, damageType: toxic, divisor: 0 }
