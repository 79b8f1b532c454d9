name: Manipulation
type: aspect
icon: puppet
system:
  description: Changes what another mind senses, feels or wants.
  discipline: Mindshaping
  subAspects: [Modification, Transformation]
