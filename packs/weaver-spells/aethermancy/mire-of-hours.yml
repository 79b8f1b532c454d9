name: Mire of Hours
type: spell
icon: snail
system:
  description: >-
    Time thickens around one foe like cooling honey. Their shout drops to a groan, and their sword comes
    on at a stroll.
  discipline: Aethermancy
  aspects:
    - { name: Time, discipline: Aethermancy, subAspect: Temporal Manipulation }
  base:
    name: Affliction
    perLevel: 10
    levels: 1
  modifiers:
    - { name: Malediction (Near), percent: 100 }
    - { name: Disadvantage, percent: 1, levels: 100 }
  delivery:
    kind: resisted
    resistedBy: body
    range: 10
  effects:
    - { kind: bonus, bonus: evade, amount: "-4", seconds: 60 }
    - { kind: bonus, bonus: initiative, amount: "-8", seconds: 60 }
    - { kind: prose, text: "For a minute, the target acts only on every other turn." }
