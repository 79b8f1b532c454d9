name: Armour Divisor (2)
type: modifier
icon: cracked-shield
system:
  description: The target’s DR is divided by 2.
  percent: 50
