name: Stoneskin
type: spell
icon: rock-golem
system:
  description: >-
    Grey scales of slate creep up from your boots and close over your throat. Blades skate off them for
    as long as you keep the spell active.
  discipline: Elementalism
  aspects:
    - { name: Matter, discipline: Elementalism, subAspect: Solid }
  base:
    name: Damage Resistance
    perLevel: 5
    levels: 4
  delivery:
    kind: direct
    range: 0
  effects:
    - { kind: bonus, "on": self, bonus: armour, amount: "4" }
