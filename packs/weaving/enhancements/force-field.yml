name: Force Field
type: modifier
icon: energy-shield
system:
  description: The protection stands clear of the body, so it covers eyes and belongings too.
  percent: 20
