name: Restores Energy
type: modifier
icon: heart-battery
system:
  description: Healing refills FP or ER, chosen when the spell is made, instead of HP. The price is our ruling.
  percent: 0
