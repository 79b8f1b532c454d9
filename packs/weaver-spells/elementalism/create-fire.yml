name: Create Fire
type: spell
icon: small-fire
system:
  description: >-
    You rub a word between finger and thumb until it catches. The flame lights a lamp, a campfire or the
    sleeve of whoever has grabbed you.
  discipline: Elementalism
  aspects:
    - { name: Energy, discipline: Elementalism, subAspect: Heat }
  base:
    name: Innate Attack (Burning)
    perLevel: 5
    levels: 1
  modifiers:
    - { name: Melee Attack (Reach C), percent: -30 }
    - { name: Incendiary, percent: 10 }
  basic: true
  delivery:
    kind: attack
    range: 0
  effects:
    - { kind: damage, amount: 1d, damageType: burning }
    - { kind: prose, text: "Tinder, cloth and oil catch fire at the touch." }
