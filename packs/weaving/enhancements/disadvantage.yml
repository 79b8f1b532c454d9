name: Disadvantage
type: modifier
icon: broken-bone
system:
  description: >-
    An Affliction or Side Effect that gives a disadvantage. Buy a level for each point of it: 50 for
    blindness.
  percent: 1
  levelled: true
