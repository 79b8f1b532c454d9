name: Wall (Permeable)
type: modifier
icon: firewall
system:
  description: Its area is a barrier that harms whoever crosses it.
  percent: 30
