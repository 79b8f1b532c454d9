name: Cannot Parry
type: modifier
icon: shield-disabled
system:
  description: A Melee Attack that cannot turn a blow aside.
  percent: -5
