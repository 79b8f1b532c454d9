name: Fog Bank
type: spell
icon: fog
system:
  description: >-
    You wring the damp out of the air and heap it where you point. Those inside swing at shapes and
    shoot at voices.
  discipline: Elementalism
  aspects:
    - { name: Matter, discipline: Elementalism, subAspect: Gas }
  base:
    name: Obscure
    perLevel: 2
    levels: 4
  modifiers:
    - { name: Ranged, percent: 40 }
    - { name: Area Effect, percent: 50 }
  delivery:
    kind: direct
    range: 100
    area: 4
  effects:
    - { kind: bonus, bonus: attack, amount: "-4", seconds: 60 }
    - { kind: prose, text: The fog hangs for a minute. Seeing or shooting through it is at −4. }
