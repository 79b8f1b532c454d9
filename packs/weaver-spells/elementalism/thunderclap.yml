name: Thunderclap
type: spell
icon: sonic-boom
system:
  description: >-
    You bring your palms together and the sound arrives like a wall. Everyone around you, friend or foe,
    is battered and left reeling.
  discipline: Elementalism
  aspects:
    - { name: Forces, discipline: Elementalism, subAspect: Vibration }
  base:
    name: Innate Attack (Crushing)
    perLevel: 5
    levels: 3
  modifiers:
    - { name: Area Effect, percent: 50, levels: 2 }
    - { name: Emanation, percent: -20 }
    - { name: Side Effect, percent: 50 }
    - { name: Reduced Duration (1/20), percent: -25 }
  delivery:
    kind: attack
    range: 0
    area: 4
  effects:
    - { kind: damage, amount: 3d, damageType: crushing }
    - { kind: condition, condition: stunned, seconds: 3, mark: stun }
