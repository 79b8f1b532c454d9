name: Cure Affliction
type: modifier
icon: herbs-bundle
system:
  description: Healing also lifts poisons, curses and other things that cling.
  percent: 60
