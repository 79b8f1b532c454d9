name: Forces
type: aspect
icon: whirlwind
system:
  description: Pushes, pulls and shakes things without touching them.
  discipline: Elementalism
  subAspects: [Gravity, Pressure, Vibration]
