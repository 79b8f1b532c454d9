name: Null Tide
type: spell
icon: magic-palm
system:
  description: >-
    You pull the essence out from under your enemies, as the sea draws back before a great wave. For a
    minute their words are only words, whatever tradition taught them.
  discipline: Aethermancy
  aspects:
    - { name: Essence, discipline: Aethermancy, subAspect: Alter }
  base:
    name: Neutralize
    flat: 50
  modifiers:
    - { name: Ranged, percent: 40 }
    - { name: Area Effect, percent: 50 }
  talent: 3
  steppingStones:
    - Essence Sight
  delivery:
    kind: resisted
    resistedBy: mind
    range: 100
    area: 2
  effects:
    - { kind: bonus, bonus: casting, amount: "-10", seconds: 60 }
