name: Weightless Stride
type: spell
icon: wingfoot
system:
  description: >-
    You persuade the ground to lose interest in you, and fall whichever way you like. Land before you
    make another spell active.
  discipline: Elementalism
  aspects:
    - { name: Forces, discipline: Elementalism, subAspect: Gravity }
  base:
    name: Flight
    flat: 40
  delivery:
    kind: direct
    range: 0
  effects:
    - { kind: condition, "on": self, condition: flying }
    - { kind: prose, text: "You fly at twice your Speed, and can hover." }
