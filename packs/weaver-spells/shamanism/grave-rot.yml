name: Grave Rot
type: spell
icon: carrion
system:
  description: >-
    Your handprint tells living flesh that it has been buried for a week. The stain seeps through mail,
    and the smell alone doubles its bearer over.
  discipline: Shamanism
  profile: shamanism
  aspects:
    - { name: Breaking the Cycle, discipline: Shamanism, subAspect: Undeath }
  base:
    name: Innate Attack (Toxic)
    perLevel: 4
    levels: 4
  modifiers:
    - { name: Melee Attack (Reach C), percent: -30 }
    - { name: Armour Divisor (2), percent: 50 }
    - { name: Side Effect, percent: 50 }
    - { name: Nauseated, percent: 30 }
  delivery:
    kind: attack
    range: 0
  effects:
    - { kind: damage, amount: 4d, damageType: toxic, divisor: 2 }
    - { kind: condition, condition: nausea, seconds: 60, mark: poison }
