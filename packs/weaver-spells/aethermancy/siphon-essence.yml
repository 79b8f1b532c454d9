name: Siphon Essence
type: spell
icon: energy-arrow
system:
  description: >-
    You lay a hand on a rival weaver and breathe in. Their reserve pours up your arm, cold as well
    water, and becomes yours.
  discipline: Aethermancy
  aspects:
    - { name: Essence, discipline: Aethermancy, subAspect: Alter }
  base:
    name: Leech
    flat: 21
    perLevel: 4
    levels: 7
  modifiers:
    - { name: Steals Energy, percent: 50 }
  delivery:
    kind: attack
    range: 0
  effects:
    - { kind: drain, pool: er, amount: "7" }
    - { kind: restore, "on": self, pool: er, amount: "7" }
