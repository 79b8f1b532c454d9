name: Spark Glyph
type: spell
icon: fire-gem
system:
  description: >-
    Three scratches hide under a latch or a purse clasp. The thief is easy to find afterwards, being the
    one with the smoking glove.
  discipline: Essence Carving
  profile: carving
  aspects:
    - { name: Aggression, discipline: Essence Carving, subAspect: Unliving }
  base:
    name: Innate Attack (Burning)
    perLevel: 5
    levels: 2
  modifiers:
    - { name: Incendiary, percent: 10 }
  basic: true
  delivery:
    kind: attack
    range: 0
  effects:
    - { kind: damage, amount: 2d, damageType: burning }
    - { kind: prose, text: "Tinder, cloth and oil catch fire at the touch." }
