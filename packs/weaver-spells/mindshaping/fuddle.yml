name: Fuddle
type: spell
icon: beer-stein
system:
  description: >-
    A friendly clap on the shoulder delivers five cups of strong wine. It lasts just long enough to
    spoil a sword stroke or a careful count.
  discipline: Mindshaping
  aspects:
    - { name: Manipulation, discipline: Mindshaping, subAspect: Modification }
  base:
    name: Affliction
    perLevel: 10
    levels: 1
  modifiers:
    - { name: Melee Attack (Reach C), percent: -30 }
    - { name: Based on Will, percent: 20 }
    - { name: Drunk, percent: 20 }
    - { name: Reduced Duration (1/6), percent: -15 }
  basic: true
  delivery:
    kind: resisted
    resistedBy: mind
    range: 0
  effects:
    - { kind: condition, condition: drunk, seconds: 10 }
