name: Maelis
type: caster
icon: water-bolt
system:
  notes: >-
    A river pilot and a pupil of Wen, who would rather end a fight from the far bank. She carries a great
    deal of Vis, and does well to keep some back for a counter.
  abilities:
    str: 8
    dex: 14
    con: 12
    int: 16
    wis: 14
    cha: 12
  saves:
    int: true
    wis: true
  skills:
    insight: proficient
    nature: expert
    history: proficient
    persuasion: proficient
  proficiency: 3
  hp:
    value: 34
    max: 34
  castingBonus: 2
  vis:
    value: 350
items:
  - from: caster-arts/control
    system:
      level: 5
  - from: caster-arts/aggressor
    system:
      level: 2
  - from: caster-arts/substance-spike
  - from: caster-arts/substance-trail
  - from: caster-arts/shard-burst
    system:
      points: 2
  - from: caster-arts/sweeping-lash
  - from: caster-arts/binding-coil
  - from: caster-arts/way-of-the-crab
    system:
      points: 1
  - from: caster-arts/purified-emanation
  - from: caster-arts/deep-well
    system:
      points: 4
  - from: caster-arts/water
  - from: caster-arts/ice
    system:
      substance:
        value: 300
      capacity: 300
  - from: caster-arts/dagger
  - from: caster-arts/whip
