name: Gust
type: spell
icon: wind-slap
system:
  description: >-
    You shove the air, and the air passes it on. It clears smoke, slams doors and puts a charging man on
    his back without leaving a bruise.
  discipline: Elementalism
  aspects:
    - { name: Forces, discipline: Elementalism, subAspect: Pressure }
  base:
    name: Innate Attack (Crushing)
    perLevel: 5
    levels: 2
  modifiers:
    - { name: Jet, percent: 0 }
    - { name: Double Knockback, percent: 20 }
    - { name: No Wounding, percent: -50 }
  basic: true
  delivery:
    kind: attack
    range: 10
  effects:
    - { kind: condition, condition: prone, seconds: 2 }
    - { kind: prose, text: "The target is blown back a yard. Smoke, dust and small flames scatter." }
