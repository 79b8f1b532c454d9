name: Empathy
type: aspect
icon: telepathy
system:
  description: Listens to other minds and opens a way between them.
  discipline: Mindshaping
  subAspects: [Connection, Perception]
