name: Energy
type: aspect
icon: lightning-arc
system:
  description: Kindles, moves and quenches flame, lightning and light.
  discipline: Elementalism
  subAspects: [Heat, Electricity, Light]
