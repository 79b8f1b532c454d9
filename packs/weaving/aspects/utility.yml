name: Utility
type: aspect
icon: chisel
system:
  description: Carves lamps, alarms, waymarks and other conveniences.
  discipline: Essence Carving
  subAspects: [Living, Unliving]
