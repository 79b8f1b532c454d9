name: Sure Bearing
type: spell
icon: compass
system:
  description: >-
    You hook a thread to the place where you stand and let it pay out behind you. No maze, fog or
    blindfold can turn you round while it holds.
  discipline: Aethermancy
  aspects:
    - { name: Space, discipline: Aethermancy, subAspect: Spatial Perception }
  base:
    name: Absolute Direction
    flat: 5
  basic: true
  delivery:
    kind: direct
    range: 0
    lasting: true
  effects:
    - {
        kind: prose,
        "on": self,
        text: "You know where north is, can retrace your steps, and have +3 to navigate.",
      }
