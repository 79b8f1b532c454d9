name: Boiled Leather
type: armour
icon: leather-armor
system:
  description: DR 2. Stiff, light and quiet.
  protection: 2
