name: Outrun the Clock
type: spell
icon: extra-time
system:
  description: >-
    Raindrops slow to beads and arrows to drifting straws. You and two companions live two seconds for
    each one that the world is given.
  discipline: Aethermancy
  aspects:
    - { name: Time, discipline: Aethermancy, subAspect: Temporal Manipulation }
  base:
    name: Altered Time Rate
    perLevel: 100
    levels: 1
  modifiers:
    - { name: Affects Others, percent: 50, levels: 2 }
  talent: 3
  steppingStones:
    - Stolen Moment
    - Mire of Hours
  delivery:
    kind: direct
    range: 0
    area: 1
  effects:
    - { kind: bonus, bonus: initiative, amount: "8" }
    - {
        kind: prose,
        text: Target yourself and up to two companions within touch. Each takes two actions a turn.,
      }
