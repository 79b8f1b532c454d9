name: Leather Armour
type: armour
icon: leather-armor
system:
  description: +1 AC. Comfortable enough to sleep in.
  protection: 1
