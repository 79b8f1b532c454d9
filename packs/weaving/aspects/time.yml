name: Time
type: aspect
icon: sands-of-time
system:
  description: Looks along the hours, and hurries or slows their passing.
  discipline: Aethermancy
  subAspects: [Temporal Perception, Temporal Manipulation]
