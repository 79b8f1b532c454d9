name: Slow Residue Buildup
type: gurpsTrait
icon: water-drop
system:
  description: Essence runs through you cleanly. Each level halves the residue that you gain, to an eighth at best.
  perLevel: 5
  rule: slowBuildup
