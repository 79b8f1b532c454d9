name: Leather Jerkin
type: armour
icon: leather-vest
system:
  description: DR 1. Turns a glancing cut.
  protection: 1
