name: Natural Armour
type: gurpsTrait
icon: scale-mail
system:
  description: Hide, scars or old wards give you one point of DR a level.
  perLevel: 5
  rule: armour
