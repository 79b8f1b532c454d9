name: Melee Attack (Reach C)
type: modifier
icon: fist
system:
  description: It has no range or Accuracy, and strikes only what you can touch.
  percent: -30
