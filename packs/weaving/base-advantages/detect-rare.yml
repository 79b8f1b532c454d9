name: Detect (Rare)
type: advantage
icon: gold-nuggets
system:
  description: You sense the direction of something seldom met, such as gold.
  flat: 5
