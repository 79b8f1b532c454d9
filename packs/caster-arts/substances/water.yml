name: Water
type: substance
icon: water-drop
system:
  description: There is always more to be found. A short rest brings back half of what you can hold.
  shortRest: 50
