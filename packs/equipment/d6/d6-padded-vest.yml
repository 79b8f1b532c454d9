name: Padded Vest
type: armour
icon: kevlar-vest
system:
  description: Adds 1D to Strength against damage.
  protection: 3
