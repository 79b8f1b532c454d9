name: Ilsabet
type: weaver
icon: fire-spell-cast
system:
  notes: A glassblower’s daughter who learnt to shape heat before she learnt to read.
  attributes: { st: 10, dx: 11, iq: 13, ht: 11 }
  bought: { ea: 1, er: 2 }
  budget: 200
  hp: { value: 10 }
  fp: { value: 11 }
  er: { value: 15 }
items:
  - { from: weaving/elementalism, system: { talent: 2 } }
  - name: Empowerment (Elementalism)
    type: empowerment
    icon: crystal-shine
    system: { discipline: Elementalism, level: 6 }
  - name: Energy
    type: aspect
    icon: lightning-arc
    system:
      discipline: Elementalism
      subAspects: [Heat, Electricity, Light]
      points: 4
      specialities: [{ name: Heat, points: 4 }]
  - name: Matter
    type: aspect
    icon: stone-block
    system: { discipline: Elementalism, subAspects: [Solid, Liquid, Gas], points: 4 }
  - name: Forces
    type: aspect
    icon: whirlwind
    system: { discipline: Elementalism, subAspects: [Gravity, Pressure, Vibration], points: 4 }
  - { name: Thaumatology, type: gurpsSkill, icon: book-aura, system: { difficulty: veryHard, points: 8 } }
  - { name: Symbol Drawing, type: gurpsSkill, icon: pentacle, system: { difficulty: hard, points: 2 } }
  - {
      name: Meditation,
      type: gurpsSkill,
      icon: meditation,
      system: { attribute: will, difficulty: hard, points: 4 },
    }
  - { from: weaver-spells/fireball }
