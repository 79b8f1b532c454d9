name: Blast Sigil
type: spell
icon: bright-explosion
system:
  description: A day of hammer blows is wound into one tight spiral. The stone gives them all back at once.
  discipline: Essence Carving
  profile: carving
  aspects:
    - { name: Aggression, discipline: Essence Carving, subAspect: Unliving }
  base:
    name: Innate Attack (Crushing)
    perLevel: 5
    levels: 4
  modifiers:
    - { name: Explosion, percent: 50 }
  delivery:
    kind: attack
    range: 0
    area: 2
  effects:
    - { kind: damage, amount: 4d, damageType: crushing }
