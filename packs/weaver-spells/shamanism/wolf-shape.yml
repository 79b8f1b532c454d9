name: Wolf Shape
type: spell
icon: wolf-howl
system:
  description: >-
    You fall forward and land on paws. The night fills with scents, and a thick grey pelt closes over
    the places where you tore.
  discipline: Shamanism
  profile: shamanism
  aspects:
    - { name: Breaking the Cycle, discipline: Shamanism, subAspect: Shapeshifting }
  base:
    name: Alternate Form
    flat: 15
    perLevel: 1
    levels: 18
  delivery:
    kind: direct
    range: 0
  effects:
    - { kind: bonus, "on": self, bonus: damage, amount: "1" }
    - { kind: bonus, "on": self, bonus: armour, amount: "1" }
    - { kind: bonus, "on": self, bonus: initiative, amount: "1" }
    - { kind: prose, text: "You are a great wolf, with its bite and its nose and without your hands." }
