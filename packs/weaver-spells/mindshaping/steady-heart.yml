name: Steady Heart
type: spell
icon: heart-shield
system:
  description: >-
    You lend a companion the quietest room in your own mind. Terror and enchantment must now get past
    the both of you.
  discipline: Mindshaping
  aspects:
    - { name: Empathy, discipline: Mindshaping, subAspect: Connection }
  base:
    name: Mind Shield
    perLevel: 4
    levels: 3
  modifiers:
    - { name: Affects Others, percent: 50 }
  delivery:
    kind: direct
    range: 0
  effects:
    - { kind: bonus, bonus: mind, amount: "3" }
