name: Fast Residue Buildup
type: gurpsTrait
icon: dripping-goo
system:
  description: Essence clings to you. Each level doubles the residue that you gain, to eight times at worst.
  perLevel: -5
  rule: fastBuildup
