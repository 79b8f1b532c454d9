name: Deep Roots
type: spell
icon: tree-roots
system:
  description: >-
    You give the soil a drop of blood, and it lends you the stubbornness of an old oak. Poison, pain and
    backlash all find you harder to fell.
  discipline: Shamanism
  profile: shamanism
  aspects:
    - { name: The Cycle, discipline: Shamanism, subAspect: Life }
  base:
    name: Fit
    flat: 5
  basic: true
  delivery:
    kind: direct
    range: 0
  effects:
    - { kind: bonus, "on": self, bonus: body, amount: "1" }
