name: Summonable
type: modifier
icon: pentagram-rose
system:
  description: An Ally is called up on the spot, and dismissed as easily.
  percent: 100
