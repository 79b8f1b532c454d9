name: Far Eye
type: spell
icon: crystal-ball
system:
  description: >-
    You pinch two places together and put your eye to the crease. The locked room is as plain as your
    own, though your body stands blind meanwhile.
  discipline: Aethermancy
  aspects:
    - { name: Space, discipline: Aethermancy, subAspect: Spatial Perception }
  base:
    name: Clairsentience
    flat: 50
  modifiers:
    - { name: Increased Range (×10), percent: 30 }
  delivery:
    kind: direct
    range: 100
    lasting: true
  effects:
    - {
        kind: prose,
        text: "You see and hear from a point within 100 yards, through any wall, instead of from your own body.",
      }
