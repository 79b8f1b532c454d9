name: Altered Time Rate
type: advantage
icon: extra-time
system:
  description: Each level gives one more action every second.
  perLevel: 100
