name: Channeling
type: advantage
icon: ghost-ally
system:
  description: You lend your voice to a spirit, which speaks through you while you lie in a trance.
  flat: 10
