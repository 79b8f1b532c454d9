name: Armour Divisor (3)
type: modifier
icon: cracked-shield
system:
  description: The target’s DR is divided by 3.
  percent: 100
