name: Chain Shirt
type: armour
icon: chain-mail
system:
  description: +3 AC. Hides under a coat.
  protection: 3
