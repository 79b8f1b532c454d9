name: Contact Agent
type: modifier
icon: hand
system:
  description: It must touch bare skin, so any DR stops it.
  percent: -30
