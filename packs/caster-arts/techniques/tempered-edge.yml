name: Tempered Edge
type: technique
icon: sword-smithing
system:
  description: >-
    You fold substance over on itself as you shape it. Each technique point in it, up to 3, adds 1 to the
    damage of your upheld weapons.
  kind: passive
  mastery: Aggressor
  level: 2
  maxPoints: 3
  traits:
    weaponDamage: 1
