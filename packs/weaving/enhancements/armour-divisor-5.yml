name: Armour Divisor (5)
type: modifier
icon: cracked-shield
system:
  description: The target’s DR is divided by 5.
  percent: 150
