name: Trooper Plate
type: armour
icon: visored-helm
system:
  description: Adds 2D to Strength against damage.
  protection: 6
