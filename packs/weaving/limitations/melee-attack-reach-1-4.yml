name: Melee Attack (Reach 1–4)
type: modifier
icon: fist
system:
  description: It has no range or Accuracy, and strikes only within 4 yards.
  percent: -15
