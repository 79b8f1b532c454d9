name: Aura
type: modifier
icon: aura
system:
  description: A close attack that strikes whoever touches you.
  percent: 80
