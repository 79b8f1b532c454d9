name: Cured Hides
type: armour
icon: animal-hide
system:
  description: Adds 2 pips to Strength against damage.
  protection: 2
