name: Incendiary
type: modifier
icon: small-fire
system:
  description: It sets fire to whatever will burn.
  percent: 10
