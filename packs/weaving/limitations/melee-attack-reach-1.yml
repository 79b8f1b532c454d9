name: Melee Attack (Reach 1)
type: modifier
icon: fist
system:
  description: It has no range or Accuracy, and strikes only at arm’s length.
  percent: -25
