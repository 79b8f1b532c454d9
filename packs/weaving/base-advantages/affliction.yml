name: Affliction
type: advantage
icon: voodoo-doll
system:
  description: >-
    Lays a state on a target who fails to resist with HT. It stuns, unless a modifier such as Sleep or
    Severe Pain names something else.
  perLevel: 10
