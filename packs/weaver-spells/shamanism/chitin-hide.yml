name: Chitin Hide
type: spell
icon: scarab-beetle
system:
  description: >-
    Your skin splits, and glossy black plates shoulder up through it. They click when you walk and turn
    a sword as a beetle turns a thorn.
  discipline: Shamanism
  profile: shamanism
  aspects:
    - { name: Breaking the Cycle, discipline: Shamanism, subAspect: Mutation }
  base:
    name: Damage Resistance
    perLevel: 5
    levels: 4
  delivery:
    kind: direct
    range: 0
  effects:
    - { kind: bonus, "on": self, bonus: armour, amount: "4" }
