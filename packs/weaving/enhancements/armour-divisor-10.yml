name: Armour Divisor (10)
type: modifier
icon: cracked-shield
system:
  description: The target’s DR is divided by 10.
  percent: 200
