name: Walk the Veil
type: spell
icon: invisible
system:
  description: >-
    You take half a step out of the living world, and its colours drain to ash. Eyes slide past you,
    though floorboards still creak and the dead all turn to look.
  discipline: Shamanism
  profile: shamanism
  aspects:
    - { name: Piercing the Veil, discipline: Shamanism, subAspect: Traversing the Veil }
  base:
    name: Invisibility
    flat: 40
  delivery:
    kind: direct
    range: 0
  effects:
    - { kind: condition, "on": self, condition: invisible }
