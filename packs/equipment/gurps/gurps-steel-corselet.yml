name: Steel Corselet
type: armour
icon: breastplate
system:
  description: DR 6. Made to one wearer's measure.
  protection: 6
