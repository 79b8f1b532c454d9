name: Needle Focus
type: technique
icon: eye-target
system:
  description: >-
    You look for the thin place in another caster's guard. Each technique point in it, up to 3, adds 1 to
    your Casting Hit.
  kind: passive
  mastery: Aggressor
  level: 2
  maxPoints: 3
  traits:
    castingHit: 1
