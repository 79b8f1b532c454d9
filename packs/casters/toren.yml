name: Toren
type: caster
icon: swordman
system:
  notes: >-
    A quarryman's son who learnt from Uriath Dosahl that a wall can be carried in the hand. He fights up
    close: shape a short sword, feed it on the next turn, and watch how many turns of Vis are left.
  abilities:
    str: 14
    dex: 16
    con: 14
    int: 10
    wis: 12
    cha: 8
  saves:
    dex: true
    con: true
  skills:
    athletics: proficient
    acrobatics: proficient
    perception: proficient
    survival: proficient
  proficiency: 3
  hp:
    value: 44
    max: 44
  vis:
    value: 350
items:
  - from: caster-arts/control
    system:
      level: 4
  - from: caster-arts/aggressor
    system:
      level: 4
  - from: caster-arts/substance-spike
  - from: caster-arts/substance-trail
  - from: caster-arts/way-of-the-crab
    system:
      points: 2
  - from: caster-arts/purified-emanation
  - from: caster-arts/stone
  - from: caster-arts/iron
    system:
      substance:
        value: 320
      capacity: 320
  - from: caster-arts/short-sword
  - from: caster-arts/longsword
  - from: caster-arts/glaive
  - name: Leather Jerkin
    type: armour
    icon: leather-vest
    system:
      description: Scuffed by years of stone dust.
      protection: 1
