name: Protection
type: aspect
icon: magic-shield
system:
  description: Carves wards that shelter a person, a thing or a place.
  discipline: Essence Carving
  subAspects: [Living, Unliving]
