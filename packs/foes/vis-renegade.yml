name: Vis Renegade
type: caster
icon: hooded-assassin
tint: caster
system:
  notes: >-
    Left their master after one level of Aggressor, and sells it by the day. Opens with a large Substance
    Spike to draw out a counter, then shapes a mace.
  abilities:
    str: 13
    dex: 12
    con: 13
    int: 11
    wis: 9
    cha: 12
  saves:
    con: true
    cha: true
  skills:
    intimidation: proficient
    stealth: proficient
  hp:
    value: 32
    max: 32
  vis:
    value: 300
items:
  - from: caster-arts/control
    system:
      level: 3
  - from: caster-arts/aggressor
  - from: caster-arts/substance-spike
  - from: caster-arts/substance-trail
  - from: caster-arts/way-of-the-crab
    system:
      points: 1
  - from: caster-arts/deep-well
    system:
      points: 4
  - from: caster-arts/stone
  - from: caster-arts/ember
    system:
      substance:
        value: 240
      capacity: 240
  - from: caster-arts/mace
