name: Steals Energy
type: modifier
icon: energy-arrow
system:
  description: Leech takes FP or ER instead of HP, and gives you all that it takes. The price is our ruling.
  percent: 50
