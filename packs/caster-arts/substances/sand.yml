name: Sand
type: substance
icon: dust-cloud
system:
  description: It finds every gap in a guard. Vis-powered attacks made with it have +1 Casting Hit.
  traits:
    castingHit: 1
