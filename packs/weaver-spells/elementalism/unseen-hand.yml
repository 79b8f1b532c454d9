name: Unseen Hand
type: spell
icon: glowing-hands
system:
  description: >-
    You close your fingers here, and something closes on the gaoler’s keys over there. It is no stronger
    than a child, but just as nimble.
  discipline: Elementalism
  aspects:
    - { name: Forces, discipline: Elementalism, subAspect: Pressure }
  base:
    name: Telekinesis
    perLevel: 5
    levels: 5
  delivery:
    kind: direct
    range: 10
    lasting: true
  effects:
    - { kind: prose, text: You lift and handle things within 10 yards as if with two hands of ST 5. }
