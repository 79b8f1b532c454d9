name: Space
type: aspect
icon: portal
system:
  description: Sees across distance, and stretches, folds or cuts it.
  discipline: Aethermancy
  subAspects: [Spatial Perception, Spatial Manipulation]
