name: Mail Hauberk
type: armour
icon: chain-mail
system:
  description: DR 4. Heard before it is seen.
  protection: 4
