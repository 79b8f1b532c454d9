name: No Knockback
type: modifier
icon: anchor
system:
  description: It does not push its target back.
  percent: -10
