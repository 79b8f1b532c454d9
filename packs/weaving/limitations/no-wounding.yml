name: No Wounding
type: modifier
icon: feather
system:
  description: Its dice count for knockback and the like, but do no injury.
  percent: -50
