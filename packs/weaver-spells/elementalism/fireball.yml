name: Fireball
type: spell
icon: fireball
system:
  description: You pack burning air into a tight knot and hurl it. It bursts on whatever it strikes.
  discipline: Elementalism
  aspects:
    - { name: Energy, discipline: Elementalism, subAspect: Heat }
    - { name: Matter, discipline: Elementalism, subAspect: Gas }
    - { name: Forces, discipline: Elementalism, subAspect: Pressure }
  base: { name: Innate Attack (Burning), perLevel: 5, levels: 3 }
  modifiers:
    - { name: Explosion, percent: 50 }
  steppingStones: [Create Fire, Gust]
  delivery: { kind: attack, accuracy: 3, range: 100, area: 2 }
  effects:
    - { kind: damage, amount: 3d, damageType: burning }
