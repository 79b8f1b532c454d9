name: Scale Mail
type: armour
icon: scale-mail
system:
  description: +4 AC. Rattles at every step.
  protection: 4
