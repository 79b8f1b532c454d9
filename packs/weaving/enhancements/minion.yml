name: Minion
type: modifier
icon: shambling-zombie
system:
  description: An Ally obeys you however it is treated.
  percent: 50
