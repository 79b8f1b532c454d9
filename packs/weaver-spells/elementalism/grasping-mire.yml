name: Grasping Mire
type: spell
icon: quicksand
system:
  description: >-
    The ground turns to porridge, heaves up over knees and wrists, and sets like brick. A weaver caught
    in it cannot gesture.
  discipline: Elementalism
  aspects:
    - { name: Matter, discipline: Elementalism, subAspect: Liquid }
  base:
    name: Binding
    perLevel: 2
    levels: 12
  modifiers:
    - { name: Area Effect, percent: 50 }
    - { name: Reduced Range (1/5), percent: -20 }
  delivery:
    kind: attack
    accuracy: 3
    range: 20
    area: 2
  effects:
    - { kind: condition, condition: bound, seconds: 60 }
    - { kind: prose, text: A captive breaks free early by winning a contest of strength against ST 12. }
