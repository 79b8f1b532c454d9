name: The Cycle
type: aspect
icon: ouroboros
system:
  description: "Hastens what nature would do anyway: growth, healing, change and decay."
  discipline: Shamanism
  subAspects: [Life, Death, Metamorphosis]
